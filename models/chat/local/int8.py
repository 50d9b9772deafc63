"""Eight-bit matrix products for a CPU.

A few activations of a language model are hundreds of times larger than the rest, and plain 8-bit rounding
then erases the rest. So inputs and weights are both turned by a Hadamard rotation, which leaves their product
unchanged and spreads each outlier over a block of channels, and every token is scaled on its own.
"""

import warnings

import torch

_BLOCK = 64


class _Rotation:
    """Remembers its last input, which the query, key and value projections share."""

    def __init__(self) -> None:
        matrix = torch.ones(1, 1)
        while len(matrix) < _BLOCK:
            matrix = torch.kron(torch.tensor([[1.0, 1.0], [1.0, -1.0]]), matrix)
        self._matrix = matrix / _BLOCK**0.5
        self._last: tuple[torch.Tensor, torch.Tensor, torch.Tensor] | None = None

    def turn(self, rows: torch.Tensor) -> torch.Tensor:
        return (rows.reshape(-1, _BLOCK) @ self._matrix).view(rows.shape)

    def unit_rows_and_scales(self, rows: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        if self._last is None or self._last[0] is not rows:
            turned = self.turn(rows)
            scales = turned.abs().amax(-1, keepdim=True).clamp_(min=1e-8)
            self._last = (rows, turned.div_(scales), scales)
        return self._last[1:]


class _Int8Linear(torch.nn.Module):
    def __init__(self, linear: torch.nn.Linear, rotation: _Rotation) -> None:
        super().__init__()
        weight = rotation.turn(linear.weight.detach().float())
        scales = (weight.abs().amax(1) / 127).clamp(min=1e-12).double()
        rounded = torch.quantize_per_channel(weight, scales, torch.zeros(len(scales), dtype=torch.long), 0, torch.qint8)
        self._packed = torch.ops.quantized.linear_prepack(rounded, None)
        self._bias = None if linear.bias is None else linear.bias.detach().float()
        self._rotation = rotation

    def forward(self, rows: torch.Tensor) -> torch.Tensor:
        unit_rows, scales = self._rotation.unit_rows_and_scales(rows)
        # The reduced range keeps the 16-bit sums of processors without VNNI from saturating.
        product: torch.Tensor = torch.ops.quantized.linear_dynamic(unit_rows, self._packed, True).mul_(scales)
        return product if self._bias is None else product.add_(self._bias)


def quantize(model: torch.nn.Module) -> None:
    """Replace the model's linear layers in place, if this build of torch has 8-bit kernels."""
    engines = [name for name in ("fbgemm", "qnnpack") if name in torch.backends.quantized.supported_engines]
    if not engines:
        return
    torch.backends.quantized.engine = engines[0]
    rotation = _Rotation()
    names = [
        name
        for name, module in model.named_modules()
        if isinstance(module, torch.nn.Linear) and module.in_features % _BLOCK == 0
    ]
    with warnings.catch_warnings(action="ignore"):  # torch marks its quantized tensors as deprecated
        for name in names:
            linear = model.get_submodule(name)
            assert isinstance(linear, torch.nn.Linear)
            model.set_submodule(name, _Int8Linear(linear, rotation))
