"""Chat with a transformers model on this machine."""

import logging
import threading
from typing import Any

import torch
import transformers

from haywright.common.errors import InputError
from haywright.models import gpus
from haywright.models.chat.local import int8, packed
from haywright.models.chat.local.continuous import ContinuousEngine
from haywright.models.chat.local.padded import PaddedEngine, PromptedRequest
from haywright.models.chat.local.writing import Vocabulary, Writing
from haywright.models.chat.messages import Message, Reply, Request
from haywright.models.chat.settings import ChatSettings
from haywright.models.decode import decode
from haywright.models.hub import model_folder

log = logging.getLogger(__name__)


class LocalBackend:
    """Loads the model, and picks the engine that suits it and the hardware."""

    def __init__(self, settings: ChatSettings) -> None:
        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        folder = model_folder(settings.model)
        self._name = settings.model
        self._template_lock = threading.Lock()
        try:
            self._load(str(folder), settings)
        except (OSError, ValueError) as error:
            raise InputError(
                f"{settings.model} cannot be loaded as a chat model: {str(error).splitlines()[0]}"
            ) from error
        if not self._processor.chat_template:
            raise InputError(f"{settings.model} has no chat template; choose an instruction-tuned model")

    def _load(self, folder: str, settings: ChatSettings) -> None:
        config = transformers.AutoConfig.from_pretrained(folder)
        self._sees_images = hasattr(config, "vision_config")
        on_gpu = _wants_gpu(settings)
        continuous = not on_gpu and not self._sees_images and packed.is_supported(config)
        options: dict[str, Any] = {"dtype": "auto", "device_map": "auto"} if on_gpu else {"dtype": torch.float32}
        if continuous:
            options = {"dtype": "auto", "attn_implementation": packed.ATTENTION}

        if self._sees_images:
            self._processor: Any = transformers.AutoProcessor.from_pretrained(folder)
            if hasattr(self._processor.image_processor, "do_image_splitting"):
                self._processor.image_processor.do_image_splitting = settings.tile_images
            model: Any = transformers.AutoModelForImageTextToText.from_pretrained(folder, **options)
        else:
            self._processor = transformers.AutoTokenizer.from_pretrained(folder)
            model = transformers.AutoModelForCausalLM.from_pretrained(folder, **options)
        self._vocabulary = Vocabulary(getattr(self._processor, "tokenizer", self._processor), model)

        self._engine: ContinuousEngine | PaddedEngine
        if continuous:
            if settings.quantize:
                int8.quantize(model)
            self._engine = ContinuousEngine(model.float(), settings.concurrency)
        else:
            self._engine = PaddedEngine(model, self._processor, self._vocabulary, settings.concurrency)

    def generate(self, request: Request) -> Reply:
        """Answer one request."""
        images = [decode(image).image for message in request.messages for image in message.images]
        if images and not self._sees_images:
            cure = "choose a vision model, or set sees_images to false (in eval, --no-images)"
            raise InputError(f"{self._name} cannot see images; {cure}")
        with self._template_lock:
            prompt = self._processor.apply_chat_template(
                [self._message(message) for message in request.messages],
                tokenize=False,
                add_generation_prompt=not request.continues,
                continue_final_message=request.continues,
                enable_thinking=False,
            )
        if isinstance(self._engine, PaddedEngine):
            return self._engine.write(PromptedRequest(request, prompt, images))
        tokens = self._vocabulary.tokenizer.encode(prompt, add_special_tokens=False)
        return self._engine.write(Writing(request, tokens, self._vocabulary))

    def _message(self, message: Message) -> dict[str, Any]:
        if not self._sees_images:
            return {"role": message.role, "content": message.text}
        # A marker without a picture would be taken for the model's own image token.
        content = [
            {"type": "text", "text": part.replace("<image>", "(image)")} if isinstance(part, str) else {"type": "image"}
            for part in message.parts()
        ]
        return {"role": message.role, "content": content}


def _wants_gpu(settings: ChatSettings) -> bool:
    if settings.device == "cpu" or (settings.device == "auto" and not torch.cuda.is_available()):
        return False
    problem = gpus.gpu_problem()
    if problem and settings.device == "cuda":
        raise InputError(
            f"device is 'cuda' for {settings.model}, but there is no GPU to use ({problem}). {gpus.NEEDS}."
        )
    if problem:
        log.warning("%s runs on the CPUs, as torch cannot use the GPU: %s", settings.model, problem)
    return not problem
