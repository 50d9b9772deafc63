"""A picture that kills the process that embeds it, as a bug in a native decoder would."""

import io
import os

from PIL import Image

from tests.doubles.encoder import AgreeableEncoder

_MAGENTA = (255, 0, 255)
_file = io.BytesIO()
Image.new("RGB", (200, 200), _MAGENTA).save(_file, "PNG")
POISON = _file.getvalue()


class PoisonedEncoder(AgreeableEncoder):
    def embed_pixels(self, pixels):
        if any((picture == _MAGENTA).all() for picture in pixels):
            os._exit(1)
        return super().embed_pixels(pixels)
