"""Runs pieces of many sequences through a transformers model in one pass, without padding."""

from collections.abc import Sequence
from typing import Any

import torch
from torch.nn.functional import scaled_dot_product_attention
from transformers import AttentionInterface

ATTENTION = "haywright_packed"


def is_supported(config: Any) -> bool:
    """Whether the model is of a family known to use plain causal attention in every layer."""
    windowed = "sliding_attention" in (getattr(config, "layer_types", None) or ())
    return config.model_type in ("llama", "qwen2", "qwen3", "smollm3") and not windowed


class KeyValueCache:
    """The keys and values of the tokens that one sequence has read."""

    def __init__(self, config: Any, capacity: int) -> None:
        head_size = getattr(config, "head_dim", None) or config.hidden_size // config.num_attention_heads
        self.tokens: list[int] = []
        self.cache = torch.empty(config.num_hidden_layers, 2, config.num_key_value_heads, capacity, head_size)

    def shared_length(self, tokens: Sequence[int]) -> int:
        """How many of these tokens, from the start, it has already read."""
        differences = (
            place for place, (ours, theirs) in enumerate(zip(self.tokens, tokens, strict=False)) if ours != theirs
        )
        return next(differences, min(len(self.tokens), len(tokens)))

    def copy_start(self, other: "KeyValueCache", length: int) -> None:
        """Take over the first tokens of another sequence."""
        self.tokens = other.tokens[:length]
        self.cache[:, :, :, :length] = other.cache[:, :, :, :length]


class _Piece:
    """New tokens of one sequence, with views of its memory made once for all layers."""

    def __init__(self, memory: KeyValueCache, length: int) -> None:
        start = len(memory.tokens)
        end = start + length
        self.length = length
        self.new = memory.cache[:, :, :, start:end].unbind()
        self.keys = memory.cache[:, :1, :, :end].unbind()
        self.values = memory.cache[:, 1:, :, :end].unbind()
        self.mask = torch.ones(length, end, dtype=torch.bool).tril(start) if length > 1 else None


def read(model: Any, pieces: Sequence[tuple[KeyValueCache, Sequence[int]]]) -> torch.Tensor:
    """Add tokens to each memory, and return the logits that follow the last token of each piece."""
    positions = [len(memory.tokens) + offset for memory, tokens in pieces for offset in range(len(tokens))]
    output = model(
        input_ids=torch.tensor([[token for _, tokens in pieces for token in tokens]]),
        position_ids=torch.tensor([positions]),
        logits_to_keep=torch.tensor([len(tokens) for _, tokens in pieces]).cumsum(0) - 1,
        use_cache=False,
        pieces=[_Piece(memory, len(tokens)) for memory, tokens in pieces],
    )
    for memory, tokens in pieces:
        memory.tokens += tokens
    logits: torch.Tensor = output.logits[0]
    return logits


def _attend(
    module: Any,
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    _mask: torch.Tensor | None,
    *,
    scaling: float,
    pieces: Sequence[_Piece],
    **_: Any,
) -> tuple[torch.Tensor, None]:
    layer = module.layer_idx
    lengths = [piece.length for piece in pieces]
    heads, size = query.shape[1], query.shape[3]
    outputs = []
    for piece, queries, new in zip(
        pieces, query.split(lengths, 2), torch.cat((key, value)).split(lengths, 2), strict=True
    ):
        piece.new[layer].copy_(new)
        keys, values = piece.keys[layer], piece.values[layer]
        if piece.mask is None:
            # The heads that share keys pose as several queries of one head, so the keys are read once.
            grouped = queries.reshape(1, key.shape[1], -1, size)
            output = scaled_dot_product_attention(grouped, keys, values, scale=scaling).reshape(1, 1, heads, size)
        else:
            output = scaled_dot_product_attention(queries, keys, values, piece.mask, scale=scaling, enable_gqa=True)
            output = output.transpose(1, 2)
        outputs.append(output)
    return torch.cat(outputs, 1), None


AttentionInterface.register(ATTENTION, _attend)
