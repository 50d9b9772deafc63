"""Choose sessions to fill a token budget."""

from collections import deque
from collections.abc import Sequence

from haywright.stages.assemble.measuring import Card


def pack(
    base: Sequence[Card], tiers: Sequence[Sequence[Card]], least: int, most: int, text_per_image: float | None
) -> list[Card] | None:
    """`base` and as many further sessions as fit `most` tokens, or None if no choice reaches `least`.

    Sessions are taken from the earliest tier and in the order given, as far as `text_per_image` allows.
    """
    room = most - tokens(base)
    added = _take_in_order(base, tiers, room, text_per_image)
    slack = most - least
    if room - tokens(added) <= slack:
        return [*base, *added]
    pool = [card for tier in tiers for card in tier]
    if tokens(pool) < room - slack:
        return None
    # Give back the last sessions taken, until some other choice closes the gap.
    for keep in sorted({max(0, len(added) - back) for back in (1, 2, 3, 5, 8, len(added))}, reverse=True):
        kept = added[:keep]
        taken = {card.id for card in kept}
        gap = room - tokens(kept)
        if closing := _subset_within([card for card in pool if card.id not in taken], gap - slack, gap):
            return [*base, *kept, *closing]
    return None


def _take_in_order(
    base: Sequence[Card], tiers: Sequence[Sequence[Card]], room: int, text_per_image: float | None
) -> list[Card]:
    text, pictures = sum(card.text_tokens for card in base), sum(card.pictures for card in base)
    added = []
    for tier in tiers:
        pictured, plain = deque(c for c in tier if c.pictures), deque(c for c in tier if not c.pictures)
        while pictured or plain:
            wants_picture = text_per_image is None or pictures * text_per_image <= text
            card = (pictured if pictured and (wants_picture or not plain) else plain).popleft()
            if card.tokens <= room:
                added.append(card)
                room, text, pictures = room - card.tokens, text + card.text_tokens, pictures + card.pictures
    return added


def _subset_within(cards: Sequence[Card], least: int, most: int) -> list[Card]:
    """Sessions that sum to between `least` and `most`, from the shortest run of `cards` that holds any."""
    mask = (1 << most + 1) - 1
    sums = [1]  # bit n of sums[k]: some of the first k sessions cost n tokens together
    for card in cards:
        sums.append((sums[-1] | sums[-1] << card.tokens) & mask)
        if sums[-1] >> least:
            break
    else:
        return []
    total, chosen = sums[-1].bit_length() - 1, []
    for number in reversed(range(len(sums) - 1)):
        if not sums[number] >> total & 1:
            chosen.append(cards[number])
            total -= cards[number].tokens
    return chosen


def tokens(cards: Sequence[Card]) -> int:
    return sum(card.tokens for card in cards)
