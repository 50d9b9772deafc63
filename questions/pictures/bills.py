"""Lists of prices: a till receipt, an invoice and a menu."""

import random
from collections.abc import Iterator, Sequence
from datetime import date, datetime, timedelta
from decimal import Decimal

from haywright.questions.pictures.details import IT, Detail, Printed, money, series, singles, split_money
from haywright.questions.pictures.kind import Kind
from haywright.questions.pictures.theme import Theme, fill_up, priced_stock, stock

_DAY = "%d %b %Y"
_QUANTITIES = [str(number) for number in range(2, 7)]


def _day(printed: str) -> date:
    return datetime.strptime(printed, _DAY).date()


def _total(printed: Printed) -> Detail:
    wordings = (f"What was the total on {IT}?", f"What did {IT} come to?")
    return money("total", printed["total"], wordings, "the total", ["total"], offered=False)


def _quantities(items: Sequence[str], rng: random.Random) -> list[int]:
    several = stock("bought in numbers")
    return [rng.randint(2, 6) if item in several and rng.random() < 0.75 else 1 for item in items]


def _lines(usual: dict[str, float], most: int, rng: random.Random) -> int:
    """A shop with a shorter list of goods gives a shorter bill. Some goods stay off it, to be asked for in vain."""
    return min(most, len(usual) * 4 // 5) - rng.randint(0, 2)


def _receipt(theme: Theme, rng: random.Random) -> dict[str, str]:
    usual = priced_stock(f"receipt {theme.topic}")
    items = fill_up(theme.words, list(usual), _lines(usual, theme.sized(39, 13), rng), rng)
    rng.shuffle(items)
    quantities = _quantities(items, rng)
    prices = [theme.price(item, usual, rng) * quantity for item, quantity in zip(items, quantities, strict=True)]
    return {
        "address": theme.address(),
        "date": theme.day.strftime(_DAY),
        "time": f"{rng.randint(8, 18):02}:{rng.randrange(60):02}",
        "cashier": rng.choice(theme.lasting("staff").sample(stock("people"), 8)),
        **series("quantity", quantities),
        **series("item", items),
        **series("price", map(theme.spell, prices)),
        "total": theme.spell(sum(prices, Decimal())),
    }


def _receipt_details(printed: Printed) -> Iterator[Detail]:
    prices = printed.series("price")
    lines = zip(printed.series("item"), printed.series("quantity"), prices, strict=True)
    for n, (item, quantity, price) in enumerate(lines):
        in_all = "" if quantity == "1" else " in all"
        wordings = (
            f"How much did I pay{in_all} for the {item} on {IT}?",
            f"Going by {IT}, what did the {item} cost me{in_all}?",
            f"What was I charged{in_all} for the {item} on {IT}?",
        )
        fields = [f"item_{n}", f"price_{n}"]
        yield money(f"price:{item}", price, wordings, f"the cost of the {item}", fields, named=[item], others=prices)
        if quantity != "1":
            yield _quantity(item, quantity, n)
    yield _total(printed)
    yield Detail(
        "date", str(_day(printed["date"])), [f"What was the date on {IT}?"], "the date", ["date"], "date", offered=False
    )
    asked = (f"What time was printed on {IT}?", f"At what time did I pay, going by {IT}?")
    yield Detail("time", printed["time"], asked, "the time at which I paid", ["time"], "time")


def _quantity(item: str, quantity: str, line: int) -> Detail:
    wordings = (f"How many of the {item} was I charged for on {IT}?", f"What quantity did {IT} list for the {item}?")
    fields = [f"item_{line}", f"quantity_{line}"]
    about = f"the quantity of the {item}"
    return Detail(f"quantity:{item}", quantity, wordings, about, fields, "integer", named=[item], others=_QUANTITIES)


def _invoice(theme: Theme, rng: random.Random) -> dict[str, str]:
    usual = priced_stock(f"invoice {theme.topic}")
    items = fill_up(theme.words, list(usual), theme.sized(_lines(usual, 32, rng), 9), rng)
    rng.shuffle(items)
    quantities = _quantities(items, rng)
    rates = [theme.price(item, usual, rng, "0.05") for item in items]
    prices = [rate * quantity for rate, quantity in zip(rates, quantities, strict=True)]
    return {
        "address": theme.address(),
        "number": str(rng.randint(10_234, 98_765)),
        "date": theme.day.strftime(_DAY),
        "due": (theme.day + timedelta(rng.randint(9, 45))).strftime(_DAY),
        **series("item", items),
        **series("quantity", quantities),
        **series("rate", map(theme.spell, rates)),
        **series("price", map(theme.spell, prices)),
        "total": theme.spell(sum(prices, Decimal())),
    }


def _invoice_details(printed: Printed) -> Iterator[Detail]:
    prices, rates = printed.series("price"), printed.series("rate")
    for n, (item, quantity) in enumerate(zip(printed.series("item"), printed.series("quantity"), strict=True)):
        in_all = "" if quantity == "1" else " in all"
        wordings = [
            f"How much was the {item}{in_all} on {IT}?",
            f"On {IT}, what did the {item} come to{in_all}?",
        ]
        fields = [f"item_{n}", f"price_{n}"]
        yield money(
            f"price:{item}", prices[n], wordings, f"the cost of the {item}", fields, named=[item], others=prices
        )
        if quantity != "1":
            wordings = [f"What was the unit price of the {item} on {IT}?"]
            about, fields = f"the unit price of the {item}", [f"item_{n}", f"rate_{n}"]
            yield money(f"rate:{item}", rates[n], wordings, about, fields, named=[item], others=rates)
            yield _quantity(item, quantity, n)
    yield _total(printed)
    asked = (f"What was the due date on {IT}?", f"Which date did {IT} give as due?")
    yield Detail("due", str(_day(printed["due"])), asked, "the due date", ["due"], "date")


def _menu(theme: Theme, rng: random.Random) -> dict[str, str]:
    fields = {}
    for section, heading in enumerate(stock(f"menu {theme.topic}")):
        usual = priced_stock(f"menu {theme.topic} {section}")
        given = theme.words if section == 1 else ()
        spare = [dish for dish in usual if dish not in theme.words]
        dishes = fill_up(given, spare, max(min(len(given), 6), theme.sized(15, 4)), theme.lasting(heading))
        fields[f"section_{section}"] = heading
        for n, dish in enumerate(rng.sample(dishes, len(dishes))):
            fields[f"dish_{section}_{n}"] = dish
            fields[f"price_{section}_{n}"] = theme.spell(theme.price(dish, usual, rng, "0.05"))
    return fields


def _menu_details(printed: Printed) -> Iterator[Detail]:
    dishes, prices = printed.grid("dish"), printed.grid("price")
    for (section, n), dish in dishes.items():
        wordings = (f"How much was the {dish} on {IT}?", f"What price did {IT} give for the {dish}?")
        fields = [f"dish_{section}_{n}", f"price_{section}_{n}"]
        others = [price for place, price in prices.items() if place[0] == section]
        if dish in singles(dishes.values()):
            about = f"the price of the {dish}"
            yield money(f"price:{dish}", prices[section, n], wordings, about, fields, named=[dish], others=others)


def _new_prices(printed: Printed, theme: Theme, rng: random.Random) -> dict[str, str]:
    fields = dict(printed)
    for (section, n), price in printed.grid("price").items():
        if rng.random() < 0.6:
            amount = split_money(price)[1]
            step = Decimal("0.05") if "." in price else Decimal(5)
            rise = max(1, round(amount * Decimal(rng.uniform(0.04, 0.25)) / step)) * step
            fields[f"price_{section}_{n}"] = theme.spell(amount + rise)
    return fields


_SHOPS = {
    "groceries": "a supermarket",
    "hardware": "a hardware shop",
    "pharmacy": "a pharmacy",
    "garden": "a garden centre",
    "pets": "a pet shop",
    "cafe": "a cafe",
    "sports": "a sports shop",
    "crafts": "a craft shop",
    "baby": "a baby shop",
}
_TRADES = {
    "building": "a builder",
    "garage": "a garage",
    "vet": "a vet",
    "moving": "a removal firm",
    "event": "an events firm",
    "dental": "a dentist",
}
_KITCHENS = {"bistro": "a bistro", "cafe": "a cafe", "asian": "an Asian restaurant", "pizzeria": "a pizzeria"}

KINDS = (
    Kind(
        "till_receipt",
        "receipt",
        {k: f"a long receipt from {v}" for k, v in _SHOPS.items()},
        _receipt,
        _receipt_details,
    ),
    Kind(
        "invoice",
        "bill",
        {k: f"an itemised bill or quote from {v}" for k, v in _TRADES.items()},
        _invoice,
        _invoice_details,
    ),
    Kind(
        "menu",
        "menu",
        {k: f"the menu of {v}" for k, v in _KITCHENS.items()},
        _menu,
        _menu_details,
        _new_prices,
        arranged="columns",
    ),
)
