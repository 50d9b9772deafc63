"""The server programs that `serve` can name: where each is, and its command line."""

import os
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from haywright.common.errors import InputError

Program = Literal["vllm", "llama.cpp", "transformers"]

_FILES_AND_CURES = {
    "vllm": ("vllm", "pip install vllm, in an environment of its own"),
    "llama.cpp": ("llama-server", "conda install -c conda-forge llama.cpp"),
    "transformers": ("transformers", "pip install 'transformers[serving]'"),
}
# llama.cpp sets aside the whole context of every slot, so both are kept small unless the settings say otherwise.
_LLAMA_CONTEXT = 8192
_LLAMA_CPU_SLOTS = 8


@dataclass(frozen=True)
class Server:
    """One model under one program. Roles with an equal `Server` share its replicas."""

    program: Program
    model: str
    gpus: int = 1
    context: int | None = None
    arguments: tuple[str, ...] = ()

    def check(self) -> None:
        """Raise InputError if this machine cannot start it. Loads and downloads nothing."""
        self._executable()
        if os.path.isabs(self.model) and not os.path.exists(self.model):
            raise InputError(f"{self.model} is not on this machine. Put the model where every node sees it.")
        if self.program == "llama.cpp":
            self._gguf_arguments()

    def command(self, port: int, *, on_gpu: bool, slots: int, threads: int) -> list[str]:
        """The command of one replica. It listens on loopback only. The user's arguments come last, so they win."""
        limit = ["--max-model-len", self.context] if self.context else []
        own: list[object]
        match self.program:
            case "vllm":
                own = ["serve", self.model, *limit, "--max-num-seqs", slots]
                if on_gpu and self.gpus > 1:
                    # Left to choose, vLLM would ask our Ray for the GPUs that it has already been given.
                    own += ["--tensor-parallel-size", self.gpus, "--distributed-executor-backend", "mp"]
            case "transformers":
                own = ["serve", self.model, *limit, "--reasoning", "off"]
                own += ["--continuous-batching"] if on_gpu else ["--device", "cpu", "--dtype", "float32"]
            case "llama.cpp":
                slots = slots if on_gpu else min(slots, _LLAMA_CPU_SLOTS)
                context = slots * (self.context or _LLAMA_CONTEXT)
                own = [*self._gguf_arguments(), "--parallel", slots, "--ctx-size", context, "--threads", threads]
        return [self._executable(), *map(str, own), "--host", "127.0.0.1", "--port", str(port), *self.arguments]

    def _executable(self) -> str:
        name, cure = _FILES_AND_CURES[self.program]
        # `make` runs Haywright from an environment that is not on the path.
        if found := shutil.which(name) or shutil.which(name, path=os.path.dirname(sys.executable)):
            return found
        raise InputError(
            f"`serve: {self.program}` needs the program {name}, which is not on the PATH. Install it ({cure}). "
            "Or set serve to null, and name a server that is already running in base_url."
        )

    def _gguf_arguments(self) -> list[str]:
        path = Path(self.model)
        if path.is_file():
            return ["--model", self.model]
        files = sorted(path.glob("*.gguf"))
        projectors = [file for file in files if "mmproj" in file.name.lower()]
        if weights := [file for file in files if file not in projectors]:
            return ["--model", str(weights[0]), *(["--mmproj", str(projectors[0])] if projectors else [])]
        if not path.exists() and "gguf" in self.model.lower() and not self.model.lower().endswith(".gguf"):
            return ["--hf-repo", self.model]
        raise InputError(
            f"llama.cpp reads only GGUF models, and {self.model} is not one. Set model to a .gguf file, a folder that "
            "holds one, or a repository such as HuggingFaceTB/SmolLM2-360M-Instruct-GGUF."
        )
