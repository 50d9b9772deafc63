"""Turn the bytes of a picture file into upright RGB pixels, or say why they cannot be."""

from __future__ import annotations

import functools
import io
import warnings
from dataclasses import dataclass

import imagehash
import numpy as np
from PIL import ExifTags, Image, ImageOps

MAX_PIXELS = 100_000_000
BLANK_CONTRAST = 3.0
# Pillow has dozens of parsers, some of which call other programs; only these see crawled bytes. MPO opens as JPEG.
_FORMATS = ("JPEG", "PNG", "WEBP", "AVIF", "GIF", "TIFF", "BMP")
_QUARTER_TURNS = (5, 6, 7, 8)
_HASH_SIDE = 32


class DecodeError(ValueError):
    """Bytes that hold no usable picture. `reason` is `undecodable` or `too_large`; the message gives the detail."""

    def __init__(self, message: str, reason: str = "undecodable") -> None:
        super().__init__(message)
        self.reason = reason


@dataclass(frozen=True)
class Decoded:
    """Upright RGB pixels. `width` and `height` are the upright full size, even when `image` was decoded smaller."""

    image: Image.Image
    width: int
    height: int
    format: str


def decode(data: bytes, *, at_least: int | None = None, max_pixels: int = MAX_PIXELS) -> Decoded:
    """Decode by content, whatever the file was called. Raises `DecodeError`.

    With `at_least`, a JPEG may be decoded at a half, a quarter or an eighth of its size, which is several times
    faster, so long as both sides keep that many pixels. An animation gives its first frame; transparency becomes white.
    """
    if not data:
        raise DecodeError("the file is empty")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # damaged metadata, and Pillow's own pixel cap
            return _decode(data, at_least, max_pixels)
    except DecodeError:
        raise
    except Image.DecompressionBombError as error:
        raise DecodeError("the picture has too many pixels to decode safely", "too_large") from error
    except Image.UnidentifiedImageError as error:
        raise DecodeError(_describe(data)) from error
    except Exception as error:  # the parsers raise SyntaxError, EOFError, struct.error and more
        raise DecodeError(f"the file is truncated or damaged ({error})") from error


def phash(image: Image.Image) -> str:
    """The 64-bit perceptual hash, as 16 hex digits."""
    return str(imagehash.phash(_narrowed(image.convert("L"))))


def phash_distance(first: str, second: str) -> int:
    """The number of bits in which two hashes differ."""
    return (int(first, 16) ^ int(second, 16)).bit_count()


def contrast(image: Image.Image) -> float:
    """The widest standard deviation among the colour channels, out of 255. Under `BLANK_CONTRAST` is blank."""
    import cv2

    return float(cv2.meanStdDev(np.asarray(image.reduce(max(1, min(image.size) // 48))))[1].max())


def shrink(image: Image.Image, longest: int) -> Image.Image:
    """The picture with its longer side at most `longest` pixels. It is never enlarged."""
    scale = longest / max(image.size)
    if scale >= 1:
        return image
    size = (max(1, round(image.width * scale)), max(1, round(image.height * scale)))
    return image.resize(size, Image.Resampling.LANCZOS, reducing_gap=3.0)


def encode_jpeg(image: Image.Image, size: tuple[int, int] | int | None = None, *, quality: int = 90) -> bytes:
    """A JPEG of the pixels alone: no EXIF, GPS, XMP, comment or colour profile.

    `size` is an exact (width, height), or the most pixels on the longer side.
    """
    image = _to_rgb(image)
    if isinstance(size, int):
        image = shrink(image, size)
    elif size is not None and tuple(size) != image.size:
        image = image.resize(size, Image.Resampling.LANCZOS, reducing_gap=3.0)
    bare = Image.frombytes("RGB", image.size, image.tobytes())  # a copy would carry `info`, which the encoder writes
    out = io.BytesIO()
    bare.save(out, "JPEG", quality=quality)
    return out.getvalue()


def _narrowed(grey: Image.Image) -> Image.Image:
    """The first half of imagehash's resize, to the same bytes. In Pillow it takes as long as decoding the file."""
    if not 256 <= grey.width <= 2048 or grey.height > 8 * grey.width:
        return grey
    pixels, weights = np.asarray(grey), _lanczos(grey.width)
    rows = np.concatenate([pixels[top : top + 96].astype(float) @ weights for top in range(0, grey.height, 96)])
    return Image.fromarray((rows + 0.5).clip(0, 255).astype(np.uint8))


@functools.lru_cache(64)
def _lanczos(width: int) -> np.ndarray:
    """Each column's weight in each of the hash's, rounded to 22 bits as Pillow rounds it."""
    apart = (np.arange(width)[:, None] + 0.5) * _HASH_SIDE / width - (np.arange(_HASH_SIDE) + 0.5)
    near, weights = np.abs(apart) < 3, np.zeros_like(apart)
    weights[near] = np.sinc(apart[near]) * np.sinc(apart[near] / 3)
    return np.asarray(np.round(weights / weights.sum(axis=0) * 2**22) / 2**22)


def _decode(data: bytes, at_least: int | None, max_pixels: int) -> Decoded:
    image = _open(data)
    width, height = image.size
    if width * height > max_pixels:
        raise DecodeError(f"{width}x{height} is over the limit of {max_pixels:,} pixels", "too_large")
    kind = "JPEG" if image.format == "MPO" else str(image.format)
    if at_least and kind == "JPEG":
        image.draft("RGB", (at_least, at_least))
    image.load()
    if kind != "JPEG":
        width, height = image.size  # a TIFF turns itself upright while it loads
    orientation = _orientation(image)
    if orientation in _QUARTER_TURNS:
        width, height = height, width
    return Decoded(_to_rgb(_upright(image, orientation)), width, height, kind)


def _open(data: bytes) -> Image.Image:
    try:
        return Image.open(io.BytesIO(data), formats=_FORMATS)
    except Image.UnidentifiedImageError:
        if data[4:8] != b"ftyp":
            raise
    import pillow_heif

    pillow_heif.register_heif_opener()
    return Image.open(io.BytesIO(data), formats=("HEIF",))


def _orientation(image: Image.Image) -> int:
    try:
        return int(image.getexif().get(ExifTags.Base.Orientation, 1))
    except Exception:  # damaged metadata does not spoil the pixels
        return 1


def _upright(image: Image.Image, orientation: int) -> Image.Image:
    if orientation not in range(2, 9):
        return image
    # `exif_transpose` writes the other tags back, which fails on the malformed ones that cameras leave.
    bare = image.copy()
    bare.info = {key: value for key, value in image.info.items() if key == "transparency"}
    bare.getexif()[ExifTags.Base.Orientation] = orientation
    return ImageOps.exif_transpose(bare)


def _to_rgb(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I") or image.mode == "F":
        image = _to_eight_bits(image)
    if image.has_transparency_data:
        layer = image.convert("RGBA")
        image = Image.alpha_composite(Image.new("RGBA", layer.size, "white"), layer)
    return image if image.mode == "RGB" else image.convert("RGB")


def _to_eight_bits(image: Image.Image) -> Image.Image:
    values = np.nan_to_num(np.asarray(image, dtype=np.float32), posinf=0, neginf=0)
    peak = float(values.max())
    if image.mode == "F" and peak <= 1:
        white = 1.0
    else:  # sensors store 8, 10, 12 or 14 bits in a 16-bit file
        white = next((top for top in (255.0, 1023.0, 4095.0, 16383.0, 65535.0) if peak <= top), peak)
    return Image.fromarray(np.clip(values * (255 / white) + 0.5, 0, 255).astype(np.uint8))


def _describe(data: bytes) -> str:
    start = data[:1024].lower()
    if b"<html" in start or b"<!doctype html" in start:
        return "an HTML page, not a picture"
    if start[4:12] in (b"ftypavif", b"ftypavis", b"ftypheic", b"ftypmif1"):
        return "an AVIF or HEIC file that is damaged or breaks the standard"
    if b"<svg" in start:
        return "an SVG drawing, which is not supported"
    return "not a JPEG, PNG, WebP, AVIF, HEIC, GIF, TIFF or BMP picture"
