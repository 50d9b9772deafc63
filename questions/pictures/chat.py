"""A group chat in which people share out things to get."""

import random
import re
from collections.abc import Iterator
from itertools import accumulate

from haywright.questions.pictures.details import IT, Detail, Printed, money, series
from haywright.questions.pictures.kind import Kind
from haywright.questions.pictures.theme import Theme, fill_up, priced_stock

_MESSAGES = (
    "Got the {}, {}",
    "I paid {1} for the {0}",
    "Picked up the {} for {}",
    "Sorted the {}: {}",
    "Just got the {}, {}",
    "Done! Bought the {}, {}",
    "FYI I spent {1} on the {0}",
    "Paid for the {}, {}",
    "Ok, I covered the {}: {}",
)
_PARTS = re.compile(r".*?\bthe (?P<thing>.+?)(?:,|:| for)? *$")
_AMOUNT = re.compile(r"(?:[A-Z]{3} |[^\w\s,:]+)\d[\d,.]*")
_PURCHASES = re.compile(rf" plus (?={_AMOUNT.pattern})")


def _messages(theme: Theme, rng: random.Random) -> dict[str, str]:
    usual = priced_stock(f"chat {theme.topic}")
    things = fill_up(theme.words, list(usual), theme.sized(34, 8), rng)
    rng.shuffle(things)
    people = theme.names(max(5, min(7, len(theme.people))), theme.lasting("members"))
    bought, each = [(thing, theme.spell(theme.price(thing, usual, rng))) for thing in things], theme.sized(2, 1)
    texts = []
    for first in range(0, len(bought), each):
        more = (f"{paid} for the {thing}" for thing, paid in bought[first + 1 : first + each])
        texts.append(" plus ".join([rng.choice(_MESSAGES).format(*bought[first]), *more]))
    senders = (rng.sample(people, len(people)) * len(texts))[: len(texts)]
    rng.shuffle(senders)
    minutes = accumulate((rng.randint(2, 31) for _ in texts[1:]), initial=rng.randint(8 * 60, 10 * 60))
    return (
        series("sender", senders)
        | series("message", texts)
        | series("sent", (f"{m // 60:02}:{m % 60:02}" for m in minutes))
    )


def _details(printed: Printed) -> Iterator[Detail]:
    senders, messages, sent = (printed.series(stem) for stem in ("sender", "message", "sent"))
    amounts = [amount for text in messages for amount in _AMOUNT.findall(text)]
    for n, text in ((n, part) for n, message in enumerate(messages) for part in _PURCHASES.split(message)):
        parts, paid = _PARTS.match(_AMOUNT.sub("", text)), _AMOUNT.findall(text)
        if not parts or not paid:
            continue
        thing, message = parts["thing"], f"message_{n}"
        asked = [f"Who got the {thing}, according to {IT}?", f"In {IT}, who said they had paid for the {thing}?"]
        yield Detail(
            f"who:{thing}",
            senders[n],
            asked,
            f"who got the {thing}",
            [message, f"sender_{n}"],
            named=[thing],
            others=senders,
        )
        asked = [f"How much did the {thing} cost, according to {IT}?", f"In {IT}, what was paid for the {thing}?"]
        yield money(
            f"price:{thing}", paid[-1], asked, f"the cost of the {thing}", [message], named=[thing], others=amounts
        )
        asked, about = (
            [f"What time was the message about the {thing} sent in {IT}?"],
            f"the time of the message about the {thing}",
        )
        yield Detail(f"sent:{thing}", sent[n], asked, about, [message, f"sent_{n}"], "time", named=[thing], others=sent)


KINDS = (
    Kind(
        "group_chat",
        "group chat",
        {
            "party": "a screenshot of a group chat about who has bought what for a party",
            "trip": "a screenshot of a group chat about who has bought what for a trip",
            "chores": "a screenshot of a household's group chat about who has bought what",
        },
        _messages,
        _details,
    ),
)
