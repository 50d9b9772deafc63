"""Numbers in digits or in words, and the currencies beside them."""

import re
from collections.abc import Iterator
from decimal import Decimal, InvalidOperation

from haywright.questions.values.mention import SMALL_CHANGE, Mention

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBER_WORDS = {word: n for n, word in enumerate(_SMALL.split())} | {
    word: 20 + 10 * n for n, word in enumerate(_TENS.split())
}
_SCALES = {"dozen": 12, "hundred": 100, "thousand": 1000, "million": 10**6}
_COUNT_WORDS = {"none": 0, "not a single one": 0, "once": 1, "twice": 2, "a single": 1, "half a dozen": 6}
NUMBER_WORD = f"(?:{'|'.join([*NUMBER_WORDS, *_SCALES])})"
"""A pattern for one word of a number that is spelled out."""

_NUMBER = re.compile(
    r"(?<![\d_])(?<!\d[.,])(?>\d{1,3}(?: \d{3})+(?:[.,]\d\d)?(?!\d)|\d+(?:[.,]\d+)*)(?!(?:st|nd|rd|th)\b)"
    rf"|\b(?:{'|'.join(_COUNT_WORDS)})\b"
    rf"|\b{NUMBER_WORD}(?:(?:[ -]|(?<=hundred) and |(?<=thousand) and ){NUMBER_WORD}){{0,12}}\b",
    re.I,
)
_CURRENCIES = {
    "dollar": (r"(?:US|C|A|CA|AU|NZ|S|HK)?\$|USD|CAD|AUD|NZD|SGD|HKD", "dollars?|bucks"),
    "euro": ("€|EUR", "euros?"),
    "pound": ("£|GBP", "pounds?|quid"),
    "yen": ("¥|JPY|CNY", "yen|yuan"),
    "rupee": (r"₹|INR|PKR|LKR|(?-i:Rs)\.?", "rupees?"),
    "franc": ("CHF", "francs?"),
    "krone": ("SEK|NOK|DKK|ISK", "kron(?:a|e|or|er)"),
    "peso": ("₱|MXN|ARS|CLP", "pesos?"),
    "shilling": ("KES|KSh|TZS|UGX", "shillings?"),
    "naira": ("₦|NGN", "naira"),
    "rand": ("ZAR", "rand"),
    "real": ("BRL", "reais"),
    "zloty": ("PLN", "zlotys?"),
    "dirham": ("AED", "dirhams?"),
    "baht": ("฿|THB", "baht"),
    "won": ("₩|KRW", "Korean won"),
}
CURRENCY = "|".join(part for parts in _CURRENCIES.values() for part in parts) + "|cents|pence|¢"
_SIGNS = "|".join(f"(?P<{name}>{signs})" for name, (signs, _) in _CURRENCIES.items())
_NAMES = "|".join(f"(?P<{name}>{signs}|{words})" for name, (signs, words) in _CURRENCIES.items())
_BEFORE = re.compile(rf"(?<![a-z\d])(?:{_SIGNS}) ?$", re.I)
_AFTER = re.compile(rf"[ -]?(?:US |Canadian |Australian )?(?:{_NAMES})(?![a-z\d])", re.I)
_CENTS = re.compile(r"(?: and)? ([\w-]+) (?:cents|pence)\b|(?<=[a-z]) (\w+ty(?:-\w+)?)\b(?! \w)", re.I)
_ONLY_CENTS = re.compile(r" ?(?:cents\b|pence\b|¢)", re.I)
_SCALE = re.compile(rf" ({'|'.join(_SCALES)})\b", re.I)
_WEIGHED = re.compile(r"\b(?:weigh|los[et]|losing|gain|lift|carr|shed|put on)\w*(?: \w+){0,2} $", re.I)
_OF_WEIGHT = re.compile(r"-pound\b| ?pounds? (?:of|heavier|lighter|overweight|per square)\b", re.I)


def number(word: str) -> Decimal | None:
    """The value of "1,200.50", "12,50" or "twenty-one"; None if the words are not one number."""
    word = word.lower()
    if word in _COUNT_WORDS:
        return Decimal(_COUNT_WORDS[word])
    if word[:1].isdigit():
        digits = word.replace(" ", "")
        decimal_comma = re.fullmatch(r"\d+(?:\.\d{3})*,\d{1,2}", digits)
        digits = digits.replace(".", "").replace(",", ".") if decimal_comma else digits.replace(",", "")
        try:
            return Decimal(digits) if re.fullmatch(r"[\d.]+", digits) else None
        except InvalidOperation:
            return None
    total = current = 0
    for part in re.split(r"[ -]", word):
        if _SCALES.get(part, 0) >= 1000:
            total, current = total + max(current, 1) * _SCALES[part], 0
        elif part in _SCALES:
            current = max(current, 1) * _SCALES[part]
        elif part != "and":
            if part not in NUMBER_WORDS or current % 10 or (current % 100 and NUMBER_WORDS[part] > 9):
                return None
            current += NUMBER_WORDS[part]
    return Decimal(total + current)


def plain_digits(word: str) -> str:
    """One spelling for a word in digits: 1,200.50 and 1200.5 are the same, as are 3rd and 3. A code like 007 stays."""
    word = re.sub(r"(?<=\d)(?:st|nd|rd|th)$", "", word.lower())
    value = None if word.isdigit() else number(word)
    return word if value is None else f"{value:f}".rstrip("0").rstrip(".") if value % 1 else f"{value:.0f}"


def numerals(text: str) -> Iterator[Mention[Decimal]]:
    """Every number with its currency, including those that are part of a date or a time."""
    end = 0
    while hit := _NUMBER.search(text, end):
        value, (start, end) = number(hit.group()), hit.span()
        before = _BEFORE.search(text, max(0, start - 5), start)
        if value is None and text[start].isalpha():
            end = start + 1  # "this one twelve dollars": the number begins with a later word
        if value is None or (text[start - 1 : start].isalpha() and not before):
            continue
        if re.fullmatch(r"[1-9]\d{0,2}(?:\.\d{3})+", hit.group()) and re.match(r"(?i) ?(?:€|eur)", text[end : end + 4]):
            value = Decimal(hit.group().replace(".", ""))  # 1.850 €
        if scale := _SCALE.match(text, end):
            value, end = value * _SCALES[scale[1].lower()], scale.end()
        elif before and re.match(r"[kK]\b", text[end : end + 2]):
            value, end = value * 1000, end + 1
        after = None if _is_weight(text, start, end) else _AFTER.match(text, end)
        currency = marked.lastgroup if (marked := after or before) else None
        start, end = before.start() if before else start, after.end() if after else end
        if currency and (cents := _CENTS.match(text, end)) and (part := number(cents[1] or cents[2])) is not None:
            value, end = value + part / 100, cents.end()
        elif not currency and hit.group().isdigit() and (cents := _ONLY_CENTS.match(text, end)):
            value, end, currency = value / 100, cents.end(), SMALL_CHANGE
        negative = re.search(r"(?:^|[^\d\s] |\()-$", text[max(0, start - 3) : start])
        yield Mention(-value if negative else value, start, end, currency)


def _is_weight(text: str, start: int, end: int) -> bool:
    in_pounds = text[end : end + 6].lower() == " pound"
    return bool(_OF_WEIGHT.match(text, end) or (in_pounds and _WEIGHED.search(text, max(0, start - 40), start)))
