from datetime import datetime
from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from haywright.stages.assemble.measuring import Card
from haywright.stages.assemble.packing import pack


@given(st.lists(st.tuples(st.integers(1, 60), st.integers(0, 2)), max_size=8), st.integers(10, 200))
def test_a_budget_is_filled_whenever_any_choice_fills_it(shapes, most):
    cards = [Card(str(n), datetime.min, (), {}, tokens, 0, pictures) for n, (tokens, pictures) in enumerate(shapes)]
    least = most - 2
    sums = (sum(card.tokens for card in some) for size in range(len(cards) + 1) for some in combinations(cards, size))
    packed = pack([], [cards[:3], cards[3:]], least, most, 30)
    assert (packed is not None) == any(least <= total <= most for total in sums)
    if packed:
        assert least <= sum(card.tokens for card in packed) <= most
        assert len({card.id for card in packed}) == len(packed)
