"""The general engine: padded batches through transformers' own `generate`. It runs GPUs and vision models."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import torch
from PIL import Image

from haywright.models.chat.local.batching import Batcher
from haywright.models.chat.local.writing import Vocabulary, Writing
from haywright.models.chat.messages import PromptTooLong, Reply, Request

_LONG_PROMPT_CHARACTERS = 16_000


@dataclass(frozen=True)
class PromptedRequest:
    """A request with its prompt laid out by the model's chat template."""

    request: Request
    prompt: str
    images: Sequence[Image.Image]


class PaddedEngine:
    """Batches the requests of many threads. Those with images, and long ones, go alone."""

    def __init__(self, model: Any, processor: Any, vocabulary: Vocabulary, batch_size: int) -> None:
        self._model = model
        self._processor = processor
        self._vocabulary = vocabulary
        self._batcher: Batcher[PromptedRequest, Reply] = Batcher(self._run_shrinking, batch_size)
        vocabulary.tokenizer.padding_side = "left"
        if vocabulary.tokenizer.pad_token is None:
            vocabulary.tokenizer.pad_token = vocabulary.tokenizer.eos_token

    def write(self, job: PromptedRequest) -> Reply:
        """Wait for the reply."""
        alone = job.images or len(job.prompt) > min(_LONG_PROMPT_CHARACTERS, self._vocabulary.context)
        return self._batcher.submit(job, id(job) if alone else None)

    def _run_shrinking(self, jobs: Sequence[PromptedRequest]) -> list[Reply]:
        try:
            return self._run(jobs)
        except torch.OutOfMemoryError:
            if len(jobs) == 1:
                raise PromptTooLong("the prompt does not fit the GPU's memory") from None
        half = len(jobs) // 2
        return self._run_shrinking(jobs[:half]) + self._run_shrinking(jobs[half:])

    def _run(self, jobs: Sequence[PromptedRequest]) -> list[Reply]:
        options = {"text": [job.prompt for job in jobs], "add_special_tokens": False, "return_tensors": "pt"}
        if jobs[0].images:
            inputs = self._processor(images=[list(jobs[0].images)], **options).to(self._model.dtype)
        else:
            inputs = self._vocabulary.tokenizer(padding=True, **options)
        writings = [
            Writing(job.request, tokens[mask.bool()].tolist(), self._vocabulary)
            for job, tokens, mask in zip(jobs, inputs["input_ids"], inputs["attention_mask"], strict=True)
        ]
        end = min(self._vocabulary.ends)

        def choose(_tokens: torch.Tensor, scores: torch.Tensor) -> torch.Tensor:
            chosen = torch.full_like(scores, -torch.inf)
            for row, (writing, logits) in enumerate(zip(writings, scores.cpu(), strict=True)):
                chosen[row, writing.advance(logits) if writing.reply is None else end] = 0
            return chosen

        with torch.inference_mode():
            self._model.generate(
                **inputs.to(self._model.device),
                max_new_tokens=max(writing.limit for writing in writings),
                do_sample=False,
                logits_processor=[choose],
                eos_token_id=sorted(self._vocabulary.ends),
                pad_token_id=self._vocabulary.tokenizer.pad_token_id,
            )
        return [writing.reply for writing in writings if writing.reply is not None]
