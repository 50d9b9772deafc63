from contextlib import nullcontext
from types import SimpleNamespace

import pytest

from haywright.manifests.store import Store
from haywright.models.decode import encode_jpeg
from haywright.pipeline import naming
from haywright.pipeline.config import load_config
from haywright.pipeline.naming import guesses
from haywright.stages.shared.sources.listing import listing_of
from tests.doubles.gallery import COLOUR
from tests.doubles.pictures import scene
from tests.support import MemoryContext


@pytest.fixture
def name(tmp_path, monkeypatch):
    """Names a folder's photos without Ray, and gives each listed file's entity."""
    pack = tmp_path / "entities.yaml"
    pack.write_text("identification: {sky: {birds: {bird: [red kite, blue tit]}}}")
    monkeypatch.setattr(naming, "StageContext", lambda *_: MemoryContext(tmp_path / "out"))

    def run(folder, **settings):
        given = {"crawl.folder": str(folder), "pack": str(pack), "siglip.backend": COLOUR.backend, **settings}
        compute = SimpleNamespace(running=nullcontext, reporter=SimpleNamespace(say=print))
        config = naming.name_loose_photos(load_config("sample", given), Store(tmp_path / "out"), compute)
        return {
            offer.file.name: offer.entity for offer in listing_of(config.crawl).offers if offer.file.name[-3:] == "jpg"
        }

    return run


def photos(folder, **colours):
    folder.mkdir(exist_ok=True)
    for file, colour in colours.items():
        (folder / f"{file}.jpg").write_bytes(encode_jpeg(scene(ord(file[0]), colour)))
    return folder


def test_loose_photos_are_named_and_corrections_are_kept(tmp_path, name, capsys):
    folder, table = photos(tmp_path / "DCIM", a="red", b="blue", c="green"), tmp_path / "out/names.csv"
    (folder / "film.mov").write_bytes(b"no picture")
    assert name(folder) == {"a.jpg": "red kite", "b.jpg": "blue tit"}
    assert "named 2 of 3" in capsys.readouterr().out
    table.write_text("File;Entity;Mine\r\na.jpg;Röd glada;seen in May\r\nb.jpg;;\r\nc.jpg;parakeet;\r\n")
    photos(folder, d="blue")
    assert name(folder) == {"a.jpg": "Röd glada", "c.jpg": "parakeet", "d.jpg": "blue tit"}
    assert "seen in May" in table.read_text()


@pytest.mark.parametrize(("folder", "settings"), [("red fox", {}), ("Rex", {"screen.relevance": None})])
def test_photos_of_what_the_folder_is_called_keep_that_name(tmp_path, name, folder, settings):
    assert name(photos(tmp_path / folder, a="red", b="red"), **settings) == {"a.jpg": folder, "b.jpg": folder}
    assert not (tmp_path / "out/names.csv").exists()


def test_a_vision_model_names_what_the_pack_lacks(tmp_path, name, monkeypatch):
    replies = iter(['"Red Kite."', "=Hawa Mahal", "Unknown."])
    chat = SimpleNamespace(complete=lambda request: SimpleNamespace(text=next(replies)))
    monkeypatch.setattr(guesses, "open_chat", lambda *_: chat)
    monkeypatch.setattr(guesses, "chat_resources", lambda _: guesses.Resources())
    folder = photos(tmp_path / "DCIM", a="red", b="blue", c="green")
    assert name(folder, vision="writer") == {"a.jpg": "red kite", "b.jpg": "=Hawa Mahal"}
    assert "b.jpg,'=Hawa Mahal" in (tmp_path / "out/names.csv").read_text()
