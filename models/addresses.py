"""The settings that say where a model is: its backend, its endpoint's address, and its key."""

import os
import re
from typing import Annotated, Any
from urllib.parse import urlsplit

from pydantic import AfterValidator

from haywright.common.errors import InputError

AZURE_CURE = "use https://RESOURCE.openai.azure.com/openai/v1, with the deployment's name as the model"


def _address(url: str) -> str:
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise ValueError("write the address in full, like http://localhost:8000/v1")
    if "api-version" in parts.query:
        raise ValueError(f"this is Azure's older kind of address; {AZURE_CURE}")
    if parts.username or parts.query:
        raise ValueError("the address may hold no password or query; name the key's variable in api_key_env")
    return url.rstrip("/").removesuffix("/chat/completions").removesuffix("/embeddings")


def _variable_name(name: str) -> str:
    if not re.fullmatch(r"[A-Z_][A-Z0-9_]*", name):
        raise ValueError("give the name of an environment variable, like OPENAI_API_KEY, never the key itself")
    return name


def _backend_name(name: str) -> str:
    if name not in ("local", "openai") and not re.fullmatch(r"[\w.]+:[\w.]+", name):
        raise ValueError("use local, openai, or package.module:Class for a class of your own")
    return name


def choose_backend(values: Any) -> Any:
    """Take a model with an address or a server to be behind it, even where a preset had it local."""
    if not isinstance(values, dict) or values.get("backend", "local") != "local":
        return values
    return values | {"backend": "openai"} if values.get("base_url") or values.get("serve") else values


BackendName = Annotated[str, AfterValidator(_backend_name)]
Address = Annotated[str, AfterValidator(_address)]
VariableName = Annotated[str, AfterValidator(_variable_name)]


def api_key(base_url: str | None, variable: str | None) -> str | None:
    """The key to send. OPENAI_API_KEY is assumed for OpenAI's own host only, so it cannot reach another."""
    if base_url is None:
        raise InputError(
            "backend 'openai' needs base_url, such as https://api.openai.com/v1 or http://localhost:8000/v1"
        )
    if variable is None and urlsplit(base_url).hostname == "api.openai.com":
        variable = "OPENAI_API_KEY"
    if variable is None:
        return None
    key = os.environ.get(variable, "").strip()
    if not key or not (key.isascii() and key.isprintable()):
        raise InputError(f"the environment variable {variable} should hold the key for {base_url}; export it first")
    return key


def is_loopback(base_url: str) -> bool:
    """Whether the address means a different machine on each machine."""
    host = urlsplit(base_url).hostname or ""
    return host in ("localhost", "::1", "0.0.0.0") or host.startswith("127.")
