"""Which of this process's GPUs can really be used."""

import os
import warnings

NEEDS = "PyTorch's wheels need an NVIDIA driver for CUDA 13 (580 or newer) and compute capability 7.5 or more"


def gpu_problem(index: int = 0) -> str | None:
    """Why torch cannot compute on one of the visible GPUs, or None if it can."""
    import torch

    # torch gives the cause, such as an old driver, as a warning.
    with warnings.catch_warnings(record=True, action="always") as warned:
        try:
            square = torch.ones(8, 8, device=f"cuda:{index}")
            (square @ square).sum().item()
        except Exception as error:
            causes = [str(warning.message) for warning in warned or ()] + [f"{type(error).__name__}: {error}"]
            return " ".join(causes[0].split())[:300]
    return None


def visible_gpus() -> list[str]:
    """The GPUs that this process may use, named as in CUDA_VISIBLE_DEVICES. None of their memory is taken."""
    import torch

    count = torch.cuda.device_count() if torch.cuda.is_available() else 0
    named = os.environ.get("CUDA_VISIBLE_DEVICES")
    return named.split(",")[:count] if named else [str(number) for number in range(count)]
