"""Names the plain colour nearest to the photo's mean."""

import io

from PIL import Image, ImageColor

COLOURS = ("black", "white", "grey", "red", "orange", "yellow", "green", "blue", "purple", "pink", "brown")


def mean_colour(data):
    mean = Image.open(io.BytesIO(data)).convert("RGB").resize((1, 1), Image.Resampling.BOX).getpixel((0, 0))
    return min(COLOURS, key=lambda name: sum((a - b) ** 2 for a, b in zip(mean, ImageColor.getrgb(name), strict=True)))


def respond(ask):
    return {"thing": "backdrop", "colour": mean_colour(ask.images[0])}
