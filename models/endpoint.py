"""Patient calls to an OpenAI-compatible server, shared by chat and embeddings.

Every failure ends in one of three ways. If it is passing, the call waits. If it is this request's, `Refused` is raised.
If it is the whole run's, `InputError` or `Stopped` is raised, with the cure.
"""

import json
import logging
import random
import re
import threading
import time
from collections.abc import Callable, Mapping
from typing import Any
from urllib.parse import urlsplit

from haywright.common.errors import InputError, Stopped
from haywright.common.retry import retry_after
from haywright.models.addresses import AZURE_CURE, is_loopback
from haywright.models.wordings import Trouble, wordings

log = logging.getLogger(__name__)

_GEMINI_DELAY = re.compile(r'"retryDelay"\s*:\s*"(\d+(?:\.\d+)?)s"')
_FIRST_WAIT_S = 0.25
_LONGEST_BACKOFF_S = 20.0
_LONGEST_ASKED_WAIT_S = 900.0
_MOST_BLAMED_IN_A_ROW = 20


def json_field(value: Any, name: str, kind: type) -> Any:
    """A field of untrusted JSON, or the empty value of its type."""
    found = value.get(name) if isinstance(value, dict) else None
    return found if isinstance(found, kind) else kind()


class Refused(Exception):
    """The server did not take a request. The message is the server's own."""

    def __init__(self, trouble: Trouble, message: str, status: int = 0, asked_wait_s: float = 0.0) -> None:
        super().__init__(message)
        self.trouble, self.status, self.asked_wait_s = trouble, status, asked_wait_s


class Endpoint:
    """One route of a server. A reply that has none of `answer_fields` is not from that route, so it is an outage."""

    def __init__(
        self,
        base_url: str,
        route: str,
        answer_fields: tuple[str, ...],
        *,
        key: str | None,
        timeout_s: float,
        outage_s: float,
        on_trouble: Callable[[], None] = lambda: None,
    ) -> None:
        import httpx2

        self.base_url, self._route, self._answer_fields = base_url, route, answer_fields
        self._key, self._outage_s, self._on_trouble = key, outage_s, on_trouble
        self._timeout = httpx2.Timeout(timeout_s, connect=min(timeout_s, 10))
        self._certificates = httpx2.create_ssl_context()
        self._clients = threading.local()
        self._last_success = float("-inf")
        self._blamed_in_a_row = 0

    def post(self, body: Mapping[str, Any], headers: Mapping[str, str], trial: Callable[[], object]) -> dict[str, Any]:
        """The server's answer, after waiting out passing trouble for up to `outage_s`.

        `trial` puts a harmless request to `send`. It is called when the waiting is over, to learn who is at fault.
        """
        failing_since: float | None = None
        backoff, tried_others = _FIRST_WAIT_S, False
        while True:
            try:
                answer = self.send(body, headers)
            except Refused as refusal:
                if refusal.trouble != Trouble.PASSING:
                    raise
                failure = refusal
            else:
                self._last_success, self._blamed_in_a_row = time.monotonic(), 0
                return answer
            self._on_trouble()
            if tried_others:
                raise failure if self._blame(failure) else self._outage(failure)
            now = time.monotonic()
            if failing_since is None:
                failing_since = now
                log.warning("%s failed, and will be asked again: %s", self.base_url, failure)
            # A rate limit that lets other requests through is a queue, however long, and not an outage.
            queued_since = self._last_success if failure.status == 429 else failing_since
            patience = max(failing_since, queued_since) + self._outage_s - now
            serving = now - self._last_success < self._outage_s
            if failure.asked_wait_s > max(self._outage_s, _LONGEST_ASKED_WAIT_S if serving else 0):
                raise self._outage(failure)
            if patience > 0:
                time.sleep(max(failure.asked_wait_s, min(backoff * random.uniform(0.5, 1), patience)))
                backoff = min(backoff * 2, _LONGEST_BACKOFF_S, max(self._outage_s / 4, _FIRST_WAIT_S))
            elif failure.status != 429 and self._passes(trial):
                tried_others = True  # one more try, as the outage may have just ended
            else:
                raise self._outage(failure)

    def is_fault_of_request(self, refusal: Refused, trial: Callable[[], object]) -> bool:
        """Whether other requests may succeed. Where the wording does not tell, `trial` does."""
        if refusal.trouble == Trouble.UNEXPLAINED:
            return self._passes(trial, patiently=True) and self._blame(refusal)
        return refusal.trouble not in (Trouble.SETTING, Trouble.NO_IMAGES)

    def send(self, body: Mapping[str, Any], headers: Mapping[str, str]) -> dict[str, Any]:
        """One try, with no waiting."""
        import httpx2
        import openai

        unsigned = {} if self._key else {"Authorization": openai.omit}
        try:
            response = self._client().post(
                self._route, cast_to=httpx2.Response, body=body, options={"headers": {**headers, **unsigned}}
            )
        except openai.APIStatusError as error:
            raise self._failure(error.status_code, error.response) from None
        except openai.APIConnectionError as error:
            cause = error.__cause__ or error
            raise Refused(Trouble.PASSING, self._without_key(f"{type(cause).__name__}: {cause}")) from None
        try:
            answer = json.loads(response.content)
        except (ValueError, RecursionError):
            answer = None
        if status := _status_inside(answer):
            raise self._failure(status, response)
        if not isinstance(answer, dict) or answer.keys().isdisjoint(self._answer_fields):
            shown = self._without_key(response.text)[:120]
            raise Refused(Trouble.PASSING, f"its reply is not a model's, so check base_url: {shown!r}")
        return answer

    def _client(self) -> Any:
        """One client per thread, because a shared pool scans all its connections on every request."""
        import httpx2
        import openai

        if not hasattr(self._clients, "client"):
            # A proxy could not reach a server on this machine.
            http = httpx2.Client(verify=self._certificates, trust_env=not is_loopback(self.base_url))
            # Given no key, the library would send OPENAI_API_KEY to any host.
            client = openai.OpenAI(
                base_url=self.base_url, api_key=self._key or "-", max_retries=0, timeout=self._timeout, http_client=http
            )
            if urlsplit(self.base_url).hostname != "api.openai.com":
                client.organization = client.project = client.admin_api_key = None
                client._custom_headers = {}  # from OPENAI_CUSTOM_HEADERS, which may hold another key
            self._clients.client = client
        return self._clients.client

    def _failure(self, status: int, response: Any) -> Exception:
        text = self._without_key(response.text[:4000])
        message = f"HTTP {status}: {text[:500]}"
        match trouble := wordings().trouble(status, text):
            case Trouble.QUOTA:
                return Stopped(f"the quota at {self.base_url} is spent ({message}). Run again when it is renewed.")
            case Trouble.KEY:
                return key_refused(self.base_url, status)
            case Trouble.ADDRESS:
                azure = "/openai/deployments" in self.base_url or ".azure.com" in self.base_url
                cure = AZURE_CURE if azure else "check model, and base_url (most end in /v1)"
                return InputError(f"{self.base_url} answered {message}; {cure}")
        return Refused(trouble, message, status, _asked_wait(response.headers, text))

    def _passes(self, trial: Callable[[], object], patiently: bool = False) -> bool:
        deadline = time.monotonic() + self._outage_s
        while True:
            try:
                trial()
            except InputError:
                return False
            except Refused as refusal:
                if not patiently or refusal.trouble != Trouble.PASSING:
                    return False
                if time.monotonic() + refusal.asked_wait_s >= deadline:
                    raise self._outage(refusal) from None
                time.sleep(max(refusal.asked_wait_s, 1))
            else:
                return True

    def _blame(self, refusal: Refused) -> bool:
        """Count a failure against its request. False once so many fail in a row that the server must be at fault."""
        log.warning("%s answers a trial request, but not this one: %s", self.base_url, refusal)
        self._blamed_in_a_row += 1
        return self._blamed_in_a_row <= _MOST_BLAMED_IN_A_ROW

    def _outage(self, failure: Refused) -> Stopped:
        asked = f", and asks for a wait of {failure.asked_wait_s:.0f} s" if failure.asked_wait_s >= 1 else ""
        return Stopped(
            f"{self.base_url} keeps failing ({failure}){asked}. Replies so far are saved: "
            "run the same command again when it is back, or raise outage_s to wait longer."
        )

    def _without_key(self, text: str) -> str:
        return " ".join((text.replace(self._key, "***") if self._key else text).split())


def key_refused(base_url: str, status: int) -> InputError:
    """The error for a server that lets no request in."""
    return InputError(f"{base_url} did not accept the key (HTTP {status}); check api_key_env and its value")


def _status_inside(answer: Any) -> int | None:
    """The status of an error that came as a success, as gateways send it once they have begun to reply."""
    answer = answer[0] if isinstance(answer, list) and answer else answer
    choice = next(iter(json_field(answer, "choices", list)), None)
    for part in (answer, choice):
        if isinstance(part, dict) and (part.get("error") or part.get("finish_reason") == "error"):
            codes = [str(json_field(part.get("error"), name, object)) for name in ("code", "status", "status_code")]
            if stated := next((code for code in codes if re.fullmatch(r"[45]\d\d", code)), None):
                return int(stated)
            text = json.dumps(part.get("error"))
            if re.search(r"rate[ _-]?limit|too many requests|resource_exhausted", text, re.I):
                return 429
            return 502 if wordings().trouble(400, text) == Trouble.UNEXPLAINED else 400
    return None


def _asked_wait(headers: Mapping[str, str], text: str) -> float:
    if match := _GEMINI_DELAY.search(text):
        return float(match[1])
    if milliseconds := retry_after(headers.get("retry-after-ms")):
        return milliseconds / 1000
    return retry_after(headers.get("retry-after")) or 0.0
