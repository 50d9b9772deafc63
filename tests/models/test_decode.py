import io
import struct
import zlib

import imagehash
import numpy as np
import pillow_heif
import pytest
from PIL import ExifTags, Image, ImageOps

from haywright.models.decode import DecodeError, contrast, decode, encode_jpeg, phash, phash_distance
from tests.doubles.pictures import scene

PICTURE = scene(1)


def saved(image, kind, **options):
    out = io.BytesIO()
    image.save(out, kind, **options)
    return out.getvalue()


def difference(first, second):
    return np.abs(np.asarray(first, float) - np.asarray(second, float)).mean()


@pytest.mark.parametrize(
    ("kind", "mode", "options"),
    [
        ("JPEG", "RGB", {"progressive": True}),
        ("JPEG", "CMYK", {}),
        ("MPO", "RGB", {"save_all": True, "append_images": [scene(2)]}),
        ("PNG", "P", {}),
        ("PNG", "RGBA", {}),
        ("WEBP", "RGB", {"save_all": True, "append_images": [scene(2)]}),
        ("AVIF", "RGB", {"speed": 10}),
        ("HEIF", "RGB", {}),
        ("GIF", "RGB", {"save_all": True, "append_images": [scene(2)]}),
        ("TIFF", "CMYK", {}),
        ("BMP", "RGB", {}),
    ],
)
def test_every_format_gives_the_same_rgb_picture(kind, mode, options):
    pillow_heif.register_heif_opener()
    source = PICTURE.quantize() if mode == "P" else PICTURE.convert(mode)
    decoded = decode(saved(source, kind, **options))
    assert (decoded.image.mode, decoded.width, decoded.height) == ("RGB", 480, 360)
    assert difference(decoded.image, PICTURE) < 8


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_orientation_is_applied_once(kind, orientation):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    small = PICTURE.reduce(4)
    expected = ImageOps.exif_transpose(Image.open(io.BytesIO(saved(small, "PNG", exif=exif))))
    decoded = decode(saved(small, kind, exif=exif))
    assert (decoded.width, decoded.height) == decoded.image.size == expected.size
    assert difference(decoded.image, expected) < 10


def test_a_draft_reports_the_full_upright_size():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    decoded = decode(saved(scene(1, size=(1280, 960)), "JPEG", exif=exif), at_least=224)
    assert (decoded.width, decoded.height, decoded.image.size) == (960, 1280, (240, 320))


def test_sixteen_bits_are_scaled_not_clipped():
    ramp = np.tile(np.linspace(0, 65535, 256).astype(np.uint16), (8, 1))
    assert np.asarray(decode(saved(Image.fromarray(ramp), "PNG")).image)[0, :, 0].tolist() == list(range(256))


def test_transparency_becomes_white():
    shape = Image.new("RGBA", (40, 40))
    shape.paste("black", (0, 0, 20, 20))
    image = decode(saved(shape, "PNG")).image
    assert (image.getpixel((5, 5)), image.getpixel((30, 30))) == ((0, 0, 0), (255, 255, 255))


def claiming_size(side):
    png = saved(Image.new("L", (1, 1)), "PNG")
    header = b"IHDR" + struct.pack(">II", side, side) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


@pytest.mark.parametrize(
    ("data", "reason", "words"),
    [
        (b"", "undecodable", "empty"),
        (b"<!DOCTYPE html><html>Not found</html>", "undecodable", "HTML"),
        (saved(PICTURE, "JPEG")[:9000], "undecodable", "truncated"),
        (saved(PICTURE, "PNG")[:9000], "undecodable", "truncated"),
        (saved(PICTURE, "EPS"), "undecodable", "not a JPEG"),
        (b"\0\0\0\x18ftypheic" + bytes(40), "undecodable", "HEIC"),
        (claiming_size(11_000), "too_large", "limit"),
        (claiming_size(50_000), "too_large", "pixels"),
    ],
    ids=range(8),
)
def test_a_bad_file_says_why(data, reason, words):
    with pytest.raises(DecodeError, match=words) as caught:
        decode(data)
    assert caught.value.reason == reason


def test_phash_still_gives_the_hashes_that_are_stored():
    pictures = [*map(scene, range(3)), Image.new("RGB", (64, 64), "white"), Image.linear_gradient("L")]
    stored = ["b0976474373ed819", "b0445fa1b5379723", "846ac9aa98376b73", "8000000000000000", "8000800080008000"]
    assert [phash(picture) for picture in pictures] == stored


def test_phash_is_imagehashs_at_every_width():
    chance = np.random.default_rng(0)
    for width in range(1, 2200, 13):
        noise = Image.fromarray(chance.integers(0, 256, (70, width, 3), np.uint8))  # one grey level would flip its bits
        assert phash(noise) == str(imagehash.phash(noise))


def test_contrast_tells_blank_from_faint():
    assert contrast(Image.new("RGB", (300, 200), "blue")) == 0
    assert contrast(PICTURE.point(lambda value: value // 5)) > 4


def test_released_jpeg_carries_no_metadata():
    exif = Image.Exif()
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSLatitudeRef] = "N"
    source = saved(PICTURE, "JPEG", exif=exif, comment=b"secret", xmp=b"<secret/>")
    released = Image.open(io.BytesIO(encode_jpeg(decode(source).image, 240)))
    assert released.size == (240, 180)
    assert [marker for marker, _ in released.applist] == ["APP0"]


def test_real_files_decode_upright(shared_data):
    # libavif refuses the plum blossom, whose container repeats a box that may appear once.
    paths = [path for path in shared_data.glob("formats/*/*") if not path.name.startswith("plum-blossom")]
    hashes = {path: phash(decode(path.read_bytes(), at_least=224).image) for path in paths}
    turned = [value for path, value in hashes.items() if path.parent.name == "exif_orientation"]
    assert len(turned) == 9
    assert max(phash_distance(turned[0], other) for other in turned) <= 4
