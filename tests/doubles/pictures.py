"""Drawn pictures with enough corners to stand in for photographs, and the edits that people make to copies."""

import random

from PIL import Image, ImageDraw, ImageFont, ImageOps

from haywright.models.decode import decode, encode_jpeg


def scene(seed, colour="red", size=(480, 360)):
    """Overlapping triangles in which `colour` dominates. Each seed gives another picture."""
    chance = random.Random(seed)
    image = Image.new("RGB", (480, 360), colour)
    pen = ImageDraw.Draw(image)
    for reach in [220] * 12 + [45] * 260:
        x, y = chance.uniform(0, 480), chance.uniform(0, 360)
        shade = [chance.randrange(170)] * 3
        shade[("red", "green", "blue").index(colour)] += 80
        pen.polygon(
            [(x + chance.uniform(-reach, reach), y + chance.uniform(-reach, reach)) for _ in "abc"], tuple(shade)
        )
    return image.resize(size, Image.Resampling.LANCZOS)


def lettered(image, text, at=(0.5, 0.5), size=30):
    """A copy with `text` in black on a white label, centred on `at` (shares of the width and height)."""
    image = image.copy()
    pen, font = ImageDraw.Draw(image), ImageFont.load_default(size)
    centre = (at[0] * image.width, at[1] * image.height)
    pen.rectangle(pen.textbbox(centre, text, font, anchor="mm", stroke_width=8), "white")
    pen.text(centre, text, "black", font, anchor="mm")
    return image


EDITS = {
    "recompressed": lambda image: decode(encode_jpeg(image, quality=25)).image,
    "resized": lambda image: image.resize((image.width // 2, image.height // 2), Image.Resampling.LANCZOS),
    "grey": lambda image: image.convert("L").convert("RGB"),
    "mirrored": ImageOps.mirror,
    "bordered": lambda image: ImageOps.expand(image, image.width // 10, "white"),
    "turned": lambda image: image.rotate(4, Image.Resampling.BICUBIC),
    "cropped": lambda image: image.crop((image.width * 0.15, image.height * 0.15, image.width, image.height)),
}
