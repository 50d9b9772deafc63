import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from haywright.common.errors import InputError
from haywright.models.tokens import SESSION_TOKENS, TokenCounter, TokenSettings, image_tokens


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.integers(1, 20_000), st.integers(1, 20_000), st.integers(16, 3000))
def test_a_released_image_fits_its_budget_in_whole_patches(width, height, budget):
    tokens = TokenSettings(image_tokens=budget)
    across, down = tokens.released_size(width, height)
    assert across % 28 == down % 28 == 0
    assert 1 <= image_tokens(across, down) <= budget
    assert across < width + 28
    assert down < height + 28
    assert tokens.released_size(across, down) == (across, down)


def test_a_photo_keeps_its_shape():
    assert TokenSettings(image_tokens=192).released_size(4000, 3000) == (448, 336)


def test_a_session_costs_its_turns_and_images():
    counter = TokenCounter(TokenSettings())
    assert counter.text("Hello world") == counter.text("Hello<image> world") == 2
    assert counter.turn("Hello world", [(280, 56)]) == counter.turn("Hello world") + 20
    turns = counter.turn("Hi there", [(280, 56)]) + counter.turn("Hello world")
    assert counter.session(["Hi there", "Hello world"], [(280, 56)]) == SESSION_TOKENS + turns


def test_a_file_that_is_no_tokenizer_is_named(tmp_path):
    (tmp_path / "tokenizer.json").write_text("{}")
    with pytest.raises(InputError, match="is not a tokenizer"):
        TokenCounter(TokenSettings(tokenizer=str(tmp_path)))
