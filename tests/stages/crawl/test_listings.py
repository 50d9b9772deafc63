"""Folders and lists as people have them."""

import pytest

from haywright.stages.crawl import CrawlSettings
from haywright.stages.shared.sources.listing import listing_of, listing_once, loose_photos


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


@pytest.mark.parametrize(
    ("files", "tables", "entities"),
    [
        (["train/koala/1", "val/koala/2", "Test/heron/3"], {}, ["heron", "koala", "koala"]),
        (["images/train2017/koala/1"], {}, ["koala"]),
        (["001.Grey_Heron/1", "002.Owl/1"], {}, ["Grey_Heron", "Owl"]),
        (["1 - Koala/1", "2 - Owl/1"], {}, ["Koala", "Owl"]),
        (["n02085620-Chihuahua/1"], {}, ["Chihuahua"]),
        (["30 St Mary Axe/1", "7-Eleven/1"], {}, ["30 St Mary Axe", "7-Eleven"]),
        (["Owl/1", "#recycle/Owl/2", "$RECYCLE.BIN/3", "Owl/@Recycle/4", ".Trash-1000/5"], {}, ["Owl"]),
        (["1", "2"], {"metadata.jsonl": '{"file_name": "1", "label": "koala"}\n'}, ["koala", "photos"]),
        (
            ["train/1", "val/1"],
            {f"{s}/metadata.csv": f"file_name,label\n1,{s} owl" for s in ("train", "val")},
            ["train owl", "val owl"],
        ),
        (["Owl/1"], {"metadata.jsonl": '{"file_name": "Owl/1", "label": 3}'}, ["Owl"]),
    ],
)
def test_a_folders_entities(tmp_path, files, tables, entities):
    folder = write(tmp_path / "photos", dict.fromkeys(files, "") | tables)
    assert [offer.entity for offer in listing_of(CrawlSettings(folder=folder)).offers] == entities


def test_a_table_of_names_labels_loose_photos_and_leaves_some_out(tmp_path):
    write(tmp_path, dict.fromkeys(["photos/1", "photos/2", "photos/3"], "") | {"names.csv": "file;entity\n1;'=owl\n2;"})
    settings = CrawlSettings(folder=tmp_path / "photos", names=tmp_path / "names.csv")
    assert [offer.entity for offer in listing_of(settings).offers] == ["=owl", "photos"]
    assert [file.name for file in loose_photos(settings)] == ["3"]


A, PAGE = "https://p.test/w_1,h_2/a.jpg", "https://p.test/page"


@pytest.mark.parametrize(
    ("name", "text", "entity", "page"),
    [
        ("owl.csv", f'url,image_url,common_name\n{PAGE},"{A}",Heron', "Heron", PAGE),
        ("owl.csv", f'ImageID,OriginalURL,OriginalLandingURL,AuthorProfileURL\n1,"{A}",{PAGE},{PAGE}/me', "owl", PAGE),
        ("owl.csv", f'url,label\n"{A}",Heron\nnot,a,row\n"{A}",Heron', "Heron", None),
        ("owl.csv", f'"{A}",Heron', "Heron", None),
        ("owl.txt", f"Label\tURL\nHeron\t{A}", "Heron", None),
        *(("owl.txt", f"{A}{gap}Grey Heron", "Grey Heron", None) for gap in (" ", ",", ", ", ";", "\t", " | ")),
        ("owl.txt", f"Heron {A}", "Heron", None),
        ("owl.txt", f"n01440764_18\t{A}", "owl", None),
        ("owl.txt", f"{A} 3", "owl", None),
        ("owl.txt", f"{A}\ta heron stands on a post by the lake", "owl", None),
        ("owl.txt", f"{A}\tCC BY 2.0", "owl", None),
        ("owl.txt", f"{A} {PAGE}", "owl", PAGE),
        ("a.jsonl", f'// my birds\n{{"url": "{A}", "label": "owl"}}', "owl", None),
        ("a.jsonl", f'```jsonl\n{{"url": "{A}", "label": "owl"}}\n```', "owl", None),
    ],
)
def test_a_lists_columns(tmp_path, name, text, entity, page):
    offer = listing_of(CrawlSettings(urls=write(tmp_path, {name: text}) / name)).offers[0]
    assert (offer.candidate.url, offer.entity, offer.candidate.page_url) == (A, entity, page)


def test_an_address_may_hold_a_space_and_a_second_column_is_reported(tmp_path):
    listing = listing_of(CrawlSettings(urls=write(tmp_path, {"a.txt": f"https://p.test/my owl.jpg\n{A} 12"}) / "a.txt"))
    assert listing.offers[0].candidate.url == "https://p.test/my owl.jpg"
    assert "Line 2 was read with '12' as the title" in listing.warnings[0]


def test_a_build_lists_a_folder_once_and_the_next_sees_what_is_new(tmp_path):
    settings = CrawlSettings(folder=write(tmp_path, {"Owl/1.jpg": "x"}))
    with listing_once():
        first = listing_of(settings)
        write(tmp_path, {"Owl/2.jpg": "y"})
        assert listing_of(settings) is first
    with listing_once():
        assert len(listing_of(settings).offers) == 2 and listing_of(settings).digest != first.digest
