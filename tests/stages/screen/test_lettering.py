import pytest

from haywright.manifests.measurements import Lettering
from haywright.stages.screen.lettering import from_stock_host, printed_mark, prints_name


def line(text, x=0.5, y=0.5, confidence=0.95):
    return Lettering(text=text, confidence=confidence, left=x - 0.05, right=x + 0.05, top=y - 0.02, bottom=y + 0.02)


@pytest.mark.parametrize(
    ("lines", "mark"),
    [
        ([line("drearnstime")], "watermark"),
        ([line("© Some Studio")], "watermark"),
        ([line("@someone")], "watermark"),
        ([line("Acme", x) for x in (0.2, 0.5, 0.8)], "watermark"),
        ([line("Travel Weekly", y=0.96)], "watermark"),
        ([line("Acme", 0.9, 0.05)], "logo"),
        ([line("Platform 4")], None),
        ([line("mmmm", y=0.96)], None),
        ([line("www.x", confidence=0.5)], None),
        ([line("time")], None),
    ],
)
def test_printed_marks(lines, mark):
    assert printed_mark(lines) == mark


@pytest.mark.parametrize(
    ("texts", "name", "printed"),
    [
        (["CHICHEN", "ITZA"], "Chichén Itzá", True),
        (["Visit the Eiffe1 Tower"], "The Eiffel Tower", True),
        (["TAJMAHAL"], "Taj Mahal, India", True),
        (["My cat!"], "Cat", True),
        (["故宫博物院"], "故宫", True),
        (["Location"], "Cat", False),
        (["Tower"], "Eiffel Tower", False),
        ([], "Cat", False),
    ],
)
def test_printed_names(texts, name, printed):
    assert prints_name([line(text) for text in texts], [name]) is printed


def test_a_malformed_address_is_on_no_host():
    assert not from_stock_host(["http://[broken", None], ["alamy.com"])
