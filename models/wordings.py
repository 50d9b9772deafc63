"""Reads wordings.yaml: what a server's error means, and how a model marks its reasoning."""

import re
from enum import StrEnum
from functools import cache
from importlib import resources
from typing import Literal

import yaml
from pydantic import BaseModel

_PASSING_STATUSES = (408, 409, 425, 429)


class Trouble(StrEnum):
    """Why a call failed."""

    PASSING = "passing"
    # This request's fault:
    TOO_LONG = "too_long"
    FLAGGED = "flagged"
    OUT_OF_TOKENS = "out_of_tokens"
    # The whole run's:
    QUOTA = "quota"
    KEY = "key"
    ADDRESS = "address"
    SETTING = "setting"
    NO_IMAGES = "no_images"
    # Either; a trial request tells which.
    UNEXPLAINED = "unexplained"


class _ErrorRule(BaseModel):
    kind: Trouble
    statuses: list[int | Literal["refusals"]]
    wordings: list[str] = [""]

    def fits(self, status: int, text: str) -> bool:
        refusal = 400 <= status < 500 and status not in _PASSING_STATUSES
        listed = status in self.statuses or (refusal and "refusals" in self.statuses)
        return listed and any(re.search(wording, text, re.I) for wording in self.wordings)


class Wordings(BaseModel):
    """The file's content. Its comments explain each field."""

    errors: list[_ErrorRule]
    objections: dict[str, str]
    reasoning: list[tuple[str, str]]
    leading_reasoning: list[str]
    answer_marks: str

    def trouble(self, status: int, text: str) -> Trouble:
        """What an error with this HTTP status and text means."""
        return next((rule.kind for rule in self.errors if rule.fits(status, text)), Trouble.PASSING)


@cache
def wordings() -> Wordings:
    """The wordings that ship with the package."""
    return Wordings.model_validate(yaml.safe_load((resources.files(__package__) / "wordings.yaml").read_text("utf-8")))
