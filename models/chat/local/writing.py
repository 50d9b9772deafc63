"""One reply in the making: how its next token is chosen, and when it is finished."""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import Any

import torch

from haywright.models.chat.messages import PromptTooLong, Reply, Request
from haywright.models.chat.text import has_said_enough

_DEFAULT_TEMPERATURE = 0.7
_TOP_K = 40
_MIN_SHARE_OF_BEST = 0.08
_REPEAT_PENALTY = 0.6
_REPEATED_RUN = 4
_NOT_PROSE = re.compile(
    r"[\d\n\r\t*#:$€£¥%\[\]{}<>`_|=/\\@\"“”(){}•¼½¾\ufffd]|  |^ [-.,;!?]"
    r"|^ ?(?:Here|following)?$"
)  # these two words announce a list


class Vocabulary:
    """What the writing of replies needs to know of a tokenizer and its model."""

    def __init__(self, tokenizer: Any, model: Any) -> None:
        self.tokenizer = tokenizer
        self.context: int = getattr(model.config.get_text_config(), "max_position_embeddings", 1 << 30)
        ends = model.generation_config.eos_token_id
        self.ends = {tokenizer.eos_token_id, *(ends if isinstance(ends, list) else [ends])} - {None}

    @cached_property
    def not_prose(self) -> torch.Tensor:
        """The tokens that running prose does without."""
        texts = self.tokenizer.batch_decode([[token] for token in range(len(self.tokenizer))])
        return torch.tensor(
            [token for token, text in enumerate(texts) if token not in self.ends and _NOT_PROSE.search(text)]
        )


class Writing:
    """Samples with its own generator, so that a reply does not depend on the draws of its neighbours in a batch."""

    def __init__(self, request: Request, prompt: Sequence[int], vocabulary: Vocabulary) -> None:
        self.limit = min(request.max_tokens, vocabulary.context - len(prompt))
        if self.limit < min(request.max_tokens, 16):
            raise PromptTooLong(f"a prompt of {len(prompt)} tokens does not fit a context of {vocabulary.context}")
        self.tokens = list(prompt)
        self.prompt_length = len(prompt)
        self.reply: Reply | None = None
        self._request = request
        self._vocabulary = vocabulary
        self._random = torch.Generator().manual_seed(hash((request.seed, request.attempt)) & 0xFFFFFFFF)

    def advance(self, logits: torch.Tensor) -> int:
        """Choose the next token, and set `reply` if that was the last."""
        token = self._choose(logits.float().cpu())
        self.tokens.append(token)
        written = self.tokens[self.prompt_length :]
        text = self._vocabulary.tokenizer.decode(written, skip_special_tokens=True)
        enough = self._request.enough_words
        finished = token in self._vocabulary.ends or (enough is not None and has_said_enough(text, enough))
        if finished or len(written) >= self.limit:
            self.reply = Reply(text, self.prompt_length, len(written), "stop" if finished else "length")
        return token

    def _choose(self, logits: torch.Tensor) -> int:
        if self._request.prose_only:
            logits = self._as_prose(logits.clone())
        temperature = _DEFAULT_TEMPERATURE if self._request.temperature is None else self._request.temperature
        if temperature == 0:
            return int(logits.argmax())
        best, tokens = logits.topk(min(_TOP_K, len(logits)))
        weights = ((best - best[0]) / temperature).exp()
        weights[weights < _MIN_SHARE_OF_BEST] = 0
        return int(tokens[torch.multinomial(weights, 1, generator=self._random)])

    def _as_prose(self, logits: torch.Tensor) -> torch.Tensor:
        tokens, ends = self.tokens, self._vocabulary.ends
        logits[self._vocabulary.not_prose] = -torch.inf
        logits[list(set(tokens[self.prompt_length :]))] -= _REPEAT_PENALTY
        run = tokens[-_REPEATED_RUN:]
        echoes = [
            tokens[end]
            for end in range(_REPEATED_RUN, len(tokens))
            if tokens[end - 1] == run[-1] and tokens[end - _REPEATED_RUN : end] == run and tokens[end] not in ends
        ]
        logits[echoes] -= 8 * _REPEAT_PENALTY
        if len(tokens) - self.prompt_length <= (self._request.enough_words or 0):
            logits[list(ends)] = -torch.inf
        return logits
