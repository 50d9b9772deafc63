"""What a dense picture prints, and the details that can be asked of it."""

import re
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from haywright.manifests.plans import AnswerForm

Grain = Literal["subject", "region", "text", "fine_detail"]
Use = Literal["look_up", "count", "sum", "time", "date", "position"]

IT = "{picture}"
"""Where a question says which picture it is about."""
EMPTY = "nothing"
"""The text of a place that holds no thing."""

_NAME = re.compile(r"([a-z]+)((?:_\d+)*)")
_MONEY = re.compile(r"(\D*)([\d,]+(?:\.\d+)?)")
_USES: dict[AnswerForm, Use] = {"money": "sum", "time": "time", "date": "date"}


def parse_name(name: str) -> tuple[str, tuple[int, ...]]:
    """`("seat", (2, 5))` for the field `seat_2_5`."""
    match = _NAME.fullmatch(name)
    return (match[1], tuple(int(part) for part in match[2].split("_")[1:])) if match else (name, ())


class Printed(dict[str, str]):
    """All that a picture shows, by field. Fields in a list are `stem_N`, and those in a grid `stem_ROW_COLUMN`.

    Some stems are drawn and not written. `swatch` is a colour, `thing` a figure, and `bar` a height in gridlines.
    `spots` and `sockets` list a colour for each small object.
    """

    def __init__(self, texts: Mapping[str, str], topic: str = "") -> None:
        super().__init__(texts)
        self.topic = topic
        self._stems: dict[str, dict[tuple[int, ...], str]] = defaultdict(dict)
        for name, text in texts.items():
            stem, place = parse_name(name)
            self._stems[stem][place] = text

    def series(self, stem: str) -> list[str]:
        """The texts of `stem_0`, `stem_1` and so on."""
        return [text for place, text in sorted(self._stems[stem].items()) if len(place) == 1]

    def grid(self, stem: str) -> dict[tuple[int, int], str]:
        """The texts of a grid by (row, column), in reading order."""
        return {(place[0], place[1]): text for place, text in sorted(self._stems[stem].items()) if len(place) == 2}


def series(stem: str, texts: Iterable[object]) -> dict[str, str]:
    """The fields of a list."""
    return {f"{stem}_{index}": str(text) for index, text in enumerate(texts)}


def grid(stem: str, rows: Iterable[Iterable[object]]) -> dict[str, str]:
    """The fields of a grid."""
    return {f"{stem}_{r}_{c}": str(text) for r, row in enumerate(rows) for c, text in enumerate(row)}


def cells(stem: str, places: Iterable[tuple[int, int]]) -> list[str]:
    """The names of a grid's fields at these places."""
    return [f"{stem}_{row}_{column}" for row, column in places]


def singles(texts: Iterable[str]) -> set[str]:
    """The texts that occur once."""
    return {text for text, count in Counter(texts).items() if count == 1}


def split_money(text: str) -> tuple[str, Decimal]:
    """The sign and the amount of `£1,200.50`."""
    match = _MONEY.fullmatch(text)
    if not match:
        raise ValueError(f"{text!r} is no amount of money")
    return match[1], Decimal(match[2].replace(",", ""))


def ordinal(number: int) -> str:
    """`1st`, `12th` or `23rd`."""
    return f"{number}{'th' if 10 < number % 100 < 14 else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


@dataclass(frozen=True)
class Detail:
    """One thing that can be asked of a picture, and its answer."""

    key: str
    """`sort:what`, the same in every picture that has this detail. A fact names it as its `field`."""
    value: str
    wordings: Sequence[str]
    about: str
    """A noun phrase for it, from which to word sums and comparisons."""
    fields: Sequence[str]
    """What a reader must make out to answer."""
    form: AnswerForm = "phrase"
    grain: Grain = "text"
    use: Use | None = None
    named: Sequence[str] = ()
    """The things that the question and its answer name. The chat beside the picture keeps off them."""
    others: Iterable[str] = ()
    acceptable: Sequence[str] = ()
    unit: str | None = None
    offered: bool = True
    """False for a headline, which any caption gives, and for what only serves as evidence of a change."""

    @property
    def sort(self) -> str:
        """Which of its kind's questions this is."""
        return self.key.partition(":")[0]

    @property
    def subject(self) -> str:
        """The thing that it is about, or nothing."""
        return self.named[0] if self.named else ""

    @property
    def serves(self) -> frozenset[Use]:
        """The kinds of question that it can be evidence for."""
        uses: list[Use | None] = ["look_up", self.use, _USES.get(self.form)]
        return frozenset(use for use in uses if use)

    @property
    def rivals(self) -> tuple[str, ...]:
        """The other values that it could have had."""
        return tuple(other for other in dict.fromkeys(self.others) if other not in (self.value, EMPTY))

    @property
    def answer(self) -> str:
        """The value as a gold answer writes it."""
        if self.form == "money":
            return f"{self.unit}{Decimal(self.value):,}"
        return self.value.replace("-", "/") if self.form == "date" else self.value

    @property
    def keep(self) -> tuple[str, ...]:
        """The words that a rewording of its question must keep."""
        return tuple(words for words in self.named if all(words in wording for wording in self.wordings))

    @property
    def secrets(self) -> tuple[str, ...]:
        """The answer, if it is so distinctive that no text of a history should hold it."""
        return (self.answer,) if self.form == "money" else ()

    def ask(self, reference: str) -> str:
        """The question, with `reference` as the noun phrase for the pictured thing."""
        wording = self.wordings[zlib.crc32(f"{self.key} {reference}".encode()) % len(self.wordings)]
        text = wording.replace(IT, reference)
        return text[:1].upper() + text[1:]


def money(
    key: str,
    printed: str,
    wordings: Sequence[str],
    about: str,
    fields: Sequence[str],
    *,
    named: Sequence[str] = (),
    others: Sequence[str] = (),
    offered: bool = True,
) -> Detail:
    """A detail whose answer is a printed amount."""
    sign, amount = split_money(printed)
    rivals = [str(split_money(other)[1]) for other in others]
    return Detail(
        key, str(amount), wordings, about, fields, "money", named=named, others=rivals, unit=sign, offered=offered
    )


def count(
    key: str,
    number: int,
    wordings: Sequence[str],
    about: str,
    fields: Sequence[str],
    *,
    named: Sequence[str] = (),
    most: int = 5,
) -> Detail:
    """A detail whose answer is found by counting. Past `most`, good readers miscount, so it is not offered."""
    others = [str(other) for other in range(1, most + 1)]
    return Detail(
        key, str(number), wordings, about, fields, "integer", "fine_detail", "count", named, others,
        offered=0 < number <= most,
    )  # fmt: skip


@dataclass(frozen=True)
class Change:
    """A question that takes two pictures of one thing. `detail` is whichever of the two holds the answer."""

    before: Detail
    after: Detail
    detail: Detail
    wording: str

    def ask(self, reference: str) -> str:
        """The question, with `reference` as the noun phrase for the pictured thing."""
        return self.wording.replace(IT, reference)
