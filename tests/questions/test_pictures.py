import random
from collections import Counter
from datetime import date
from decimal import Decimal

import pytest

from haywright.common.errors import InputError
from haywright.models.figures import figure_names
from haywright.ontology.pictures import read_picture_kinds
from haywright.questions.pictures import KINDS, PlannedPicture, Printed, changed, changes, differences
from haywright.questions.pictures.details import EMPTY, grid, series
from tests.support.dense import EVERY_KIND, picture

LATER = date(2026, 2, 1)


def answers(kind, **fields):
    printed = Printed({name: text for part in fields.values() for name, text in part.items()})
    return {key: detail.value for key, detail in KINDS[kind].details_by_key(printed).items()}


@pytest.mark.parametrize("kind", EVERY_KIND)
def test_every_topic_size_and_currency_gives_many_details_with_one_answer_each(kind):
    figures = {EMPTY, *figure_names(painted=True), *figure_names(painted=False)}
    for seed in range(10):
        tokens = (576, 256)[seed % 3 // 2]
        shown = picture(kind, seed, image_tokens=tokens, currency=("$", "₹", "CHF ", "¥")[seed % 4])
        assert len(shown.details) >= (12 if tokens == 576 else 9)
        assert set(shown.printed.grid("thing").values()) <= figures
        listed = list(shown.of.details(shown.printed))
        assert len({detail.key for detail in listed}) == len(listed)
        asked = [detail.ask("it") for detail in shown.details]
        assert len(set(asked)) == len(asked)
        assert not any("{" in text for text in asked)
        assert all(set(detail.fields) <= set(shown.printed) for detail in listed)
        assert not {detail.ask("it") for detail in shown.absent} & set(asked)
        assert shown.spec == picture(kind, seed, image_tokens=tokens, currency=shown.theme.currency).spec


@pytest.mark.parametrize("kind", [name for name, kind in KINDS.items() if kind.changes])
def test_a_thing_keeps_changing_and_keeps_its_design(kind):
    for seed in range(4):
        before = picture(kind, seed, image_tokens=(576, 256)[seed % 2])
        for step in range(5):
            after = changed(before, random.Random(step), LATER)
            assert differences(before, after) or changes(before, after)
            assert after.spec.design == before.spec.design
            asked = [change.ask("it") for change in changes(before, after)]
            assert len(set(asked)) == len(asked)
            assert all(change.before.value != change.after.value for change in changes(before, after))
            before = after


def test_places_on_shelves_are_read_as_people_read_them():
    rows = [["red mug", "blue vase", EMPTY], ["blue mug", EMPTY, "green mug"], ["white jar", "red jar", "red vase"]]
    found = answers("shelf", things=grid("thing", rows))
    assert (found["count:mug"], found["row:green mug"], found["colour:vase:2"]) == ("3", "2", "red")
    assert (found["beside:right:red mug"], found["beside:left:red vase"], found["end:2:0"]) == ("vase", "jar", "jar")
    assert not {"colour:mug:1", "beside:right:blue vase", "end:0:2"} & set(found)


def test_what_went_came_and_moved_is_asked():
    shelf = picture("shelf")
    before, after = (
        PlannedPicture(shelf.of, shelf.theme, Printed(grid("thing", rows)))
        for rows in ([["red mug", "blue vase"], ["green jar", EMPTY]], [["blue vase", "red mug"], [EMPTY, "black jug"]])
    )
    assert {change.ask("X").split(" X")[0]: change.detail.value for change in changes(before, after)} == {
        "What took the place of the red mug on": "blue vase",
        "What took the place of the blue vase on": "red mug",
        "What disappeared from": "green jar",
        "What new thing turned up on": "black jug",
    }


def test_seats_rooms_stops_and_bars_give_the_right_answers():
    seated = answers("seating_plan", a=series("table", [4]), b=grid("guest", ["ABCDEF"]))
    assert (seated["opposite:B"], seated["between:A:E"], seated["table:C"]) == ("E", "F", "4")
    seats = [["grey", "blue", "blue", "grey"]]
    free = answers("seat_map", a=series("row", "K"), b=series("column", "1234"), c=grid("swatch", seats))
    assert (free["free:K"], free["seat:left:K"], free["seat:right:K"]) == ("2", "2", "3")
    rooms = answers(
        "floor_plan",
        a=grid("room", ["ab", "cd"]),
        b=grid("spots", [["blue blue", "blue"]] * 2),
        c=grid("sockets", [["orange"] * 2] * 2),
    )
    assert (rooms["beside:across:b"], rooms["beside:left:d"], rooms["windows:c"]) == ("d", "c", "2")
    route = answers("route_map", a=grid("stop", ["pqrs"]), b=grid("swatch", [["red"] * 4]))
    assert (route["between:q"], route["stops:p:s"], route["line:r"]) == ("r", "3", "red")
    axis = {"measure": "km run"} | series("tick", range(50, -1, -5))
    bars = answers("chart", a=axis, b=series("column", [30, 1, 2]), c=series("bar", [3, 9, 4]))
    assert (bars["value:30"], bars["value:1"], bars["above:3"]) == ("15", "45", "2")


def test_a_calendar_tells_a_days_morning_from_its_afternoon():
    entries = {"entry_2_1": "Bank", "time_2_1": "09:15", "entry_3_1": "Scan", "time_3_1": "14:30"}
    found = answers("month_calendar", a={"month": "March 2025", "day_1_1": "4"}, b=entries)
    assert (found["entry:2025-03-04:0"], found["entry:2025-03-04:1"]) == ("Bank", "Scan")
    assert (found["day:Scan"], found["at:Bank"]) == ("2025-03-04", "09:15")


def test_no_appointment_falls_or_moves_onto_a_sunday():
    for seed in range(8):
        first = picture("month_calendar", seed)
        for page in (first, changed(first, random.Random(seed), LATER)):
            assert max(date.fromisoformat(each.value).weekday() for each in page.details if each.sort == "day") < 6
            assert page.printed.grid("time").keys() == page.printed.grid("entry").keys()


def test_both_purchases_in_a_message_are_its_senders():
    said = ["I paid CHF 7.20 for the salt plus pepper plus CHF 1,005.90 for the fish and chips"]
    found = answers("group_chat", a=series("message", said), b=series("sender", ["Mei"]), c=series("sent", ["09:00"]))
    assert (found["price:salt plus pepper"], found["price:fish and chips"]) == ("7.20", "1005.90")
    assert found["who:salt plus pepper"] == found["who:fish and chips"] == "Mei"


@pytest.mark.parametrize(
    "kind", ["till_receipt", "invoice", "menu", "timetable", "month_calendar", "group_chat", "route_map", "whiteboard"]
)
def test_at_the_usual_size_a_list_has_more_words_than_a_caption(kind):
    for seed in range(9):
        shown = picture(kind, seed)
        needed = {name for detail in shown.details for name in detail.fields}
        assert sum(len(shown.printed[name].split()) for name in needed) > 70


def test_a_receipt_prints_the_storys_words_adds_up_and_has_one_address():
    shop = {"identity": "corner shop", "words": ["saffron", "milk"], "amounts": (30, 40), "currency": "£"}
    receipt = picture("till_receipt", **shop)
    assert 30 <= Decimal(receipt.detail("price:saffron").value) <= 40
    assert receipt.detail("price:saffron").answer.startswith("£")
    assert "oat milk" not in receipt.printed.values()
    prices = [Decimal(detail.value) for detail in receipt.details if detail.sort == "price"]
    assert sum(prices) == Decimal(receipt.detail("total").value)
    assert receipt.printed["address"] == picture("till_receipt", 1, **shop).printed["address"]
    assert receipt.absent
    assert all(detail.subject not in receipt.printed.values() for detail in receipt.absent)


def test_no_answer_is_a_good_guess():
    rng, rota = random.Random(0), picture("rota")
    counts = Counter(rota.pick(rng, "count").value for _ in range(300))
    assert max(counts.values()) < 1.4 * min(counts.values())


@pytest.mark.parametrize(
    ("theme", "cure"),
    [
        ({"topic": "sushi"}, "use bistro"),
        ({"image_tokens": 100}, "image_tokens"),
        ({"words": ["x" * 40]}, "at most 24"),
    ],
)
def test_a_theme_that_cannot_be_pictured_is_refused_with_its_cure(theme, cure):
    with pytest.raises(InputError, match=cure):
        picture("menu", **theme)


def test_a_pack_declares_a_kind_in_yaml_or_a_spreadsheet(tmp_path):
    table, listed = tmp_path / "pictures.csv", tmp_path / "pictures.yaml"
    table.write_text(
        "name,look,noun,shown_as,rows,columns,numbers,questions\n"
        "log,Paper,log,a log,a|b|c|d,x|y|z,1|9,What was {row}'s {column} on {picture}?\n"
    )
    assert read_picture_kinds([table])["log"].numbers == (1, 9)
    listed.write_text(
        "- {name: log, noun: n, shown_as: s, rows: [a, b, c, d], columns: [x, y, z], questions: ['{row}?']}"
    )
    with pytest.raises(InputError, match=r"pictures\.yaml, entry 1.*must hold \{picture\}"):
        read_picture_kinds([listed])
