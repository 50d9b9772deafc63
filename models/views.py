"""A new view of part of a photo, for a question that carries a picture."""

import math

from PIL import Image, ImageChops, ImageEnhance

from haywright.common.keys import seeded
from haywright.manifests.plans import QuestionPicture

_LONGER_SIDE = 560
_MOST_SKEW = 0.07


def new_view(image: Image.Image, picture: QuestionPicture) -> Image.Image:
    """The picture's box of an RGB photo, from a slightly different angle and in other light.

    It shows nothing outside the box, and is no exact copy of what is inside.
    """
    rng = seeded("view", picture.seed)
    left, top, right, bottom = (edge * side for edge, side in zip(picture.box, image.size * 2, strict=True))
    width, height = max(1.0, right - left), max(1.0, bottom - top)
    corners = []
    for x, y, inward, downward in (
        (left, top, 1, 1),
        (left, bottom, 1, -1),
        (right, bottom, -1, -1),
        (right, top, -1, 1),
    ):
        corners += [x + inward * width * rng.uniform(0, _MOST_SKEW), y + downward * height * rng.uniform(0, _MOST_SKEW)]
    own = image.transform(
        (math.ceil(width), math.ceil(height)), Image.Transform.QUAD, corners, Image.Resampling.BICUBIC
    )
    scale = _LONGER_SIDE / max(width, height)
    view = own.resize((max(1, round(width * scale)), max(1, round(height * scale))), Image.Resampling.LANCZOS)
    warmth = rng.randint(-14, 14)
    light = Image.new("RGB", view.size, (min(255, 255 + warmth), 250, min(255, 255 - warmth)))
    view = ImageEnhance.Brightness(ImageChops.multiply(view, light)).enhance(rng.uniform(0.9, 1.15))
    return ImageEnhance.Contrast(view).enhance(rng.uniform(0.88, 1.1))
