"""The one definition of what text, an image and a session cost in a context."""

import math
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

from pydantic import Field

from haywright.common.errors import InputError
from haywright.common.settings import Settings
from haywright.manifests.plans import IMAGE_MARKER
from haywright.models.hub import model_file

PATCH = 28
"""One image token covers this many pixels each way."""
TURN_TOKENS = 5
"""What a chat template adds around each turn."""
SESSION_TOKENS = 32
"""The allowance for the line that opens a session with its number and date."""
TOKENS_PER_WORD = 1.25
"""For estimates of English text that is not written yet."""

Size = tuple[int, int]


class TokenSettings(Settings):
    """How contexts are measured."""

    tokenizer: str = Field(
        "HuggingFaceTB/SmolLM2-360M-Instruct",
        min_length=1,
        description="The Hugging Face model whose tokenizer counts text, or the path of a tokenizer.json.",
    )
    image_tokens: int = Field(
        576, ge=16, le=16384, description="Released images are scaled down to at most this many tokens of 28x28 pixels."
    )

    def released_size(self, width: int, height: int) -> Size:
        """The size at which an image is released: about its own shape, in whole patches, within `image_tokens`."""
        scale = min(1 / PATCH, math.sqrt(self.image_tokens / (width * height)))
        across, down = width * scale, height * scale
        fitting = [
            (columns, rows)
            for columns in (max(1, math.floor(across)), math.ceil(across))
            for rows in (max(1, math.floor(down)), math.ceil(down))
            if columns * rows <= self.image_tokens
        ] or [(self.image_tokens, 1) if width > height else (1, self.image_tokens)]
        columns, rows = min(fitting, key=lambda grid: round(abs(math.log(grid[0] * height / (grid[1] * width))), 9))
        return columns * PATCH, rows * PATCH

    def prefetch(self) -> None:
        """Download the tokenizer."""
        model_file(self.tokenizer, "tokenizer.json")


def image_tokens(width: int, height: int) -> int:
    """The cost of an image of this size, which should be its released size."""
    return math.ceil(width / PATCH) * math.ceil(height / PATCH)


class TokenCounter:
    """Counts with the real tokenizer, and without torch. Thread-safe."""

    def __init__(self, settings: TokenSettings) -> None:
        self.settings = settings
        self._tokenizer = _tokenizer(settings.tokenizer)

    def text(self, text: str) -> int:
        """The tokens of a text. Its `<image>` markers cost nothing."""
        return self.texts([text])[0]

    def texts(self, texts: Sequence[str]) -> list[int]:
        """The tokens of each text."""
        bare = [text.replace(IMAGE_MARKER, "") for text in texts]
        return [len(encoding) for encoding in self._tokenizer.encode_batch_fast(bare, add_special_tokens=False)]

    def turn(self, text: str, images: Iterable[Size] = ()) -> int:
        """The cost of a turn with images of these released sizes."""
        return TURN_TOKENS + self.text(text) + sum(image_tokens(*size) for size in images)

    def session(self, texts: Sequence[str], images: Iterable[Size] = ()) -> int:
        """The cost of a session with these turns and images of these released sizes. A history costs its sessions."""
        text_tokens = TURN_TOKENS * len(texts) + sum(self.texts(texts))
        return SESSION_TOKENS + text_tokens + sum(image_tokens(*size) for size in images)


@cache
def _tokenizer(name: str) -> Any:
    from tokenizers import Tokenizer

    path = model_file(name, "tokenizer.json")
    try:
        tokenizer = Tokenizer.from_file(str(path))
    except Exception as error:  # the library raises plain Exception
        raise InputError(f"tokens.tokenizer: {name} is not a tokenizer.json ({error})") from error
    tokenizer.no_truncation()
    tokenizer.no_padding()
    return tokenizer
