"""Plans a config without its chat models, and writes the planned items as one page."""

import base64
from collections import defaultdict
from dataclasses import dataclass
from itertools import islice, zip_longest
from pathlib import Path

from jinja2 import Environment, PackageLoader

from haywright.common.errors import InputError
from haywright.manifests.plans import Question, SessionPlan
from haywright.manifests.store import Location, Store
from haywright.manifests.tables import FACTS, OUTLINES, PERSONAS, PLANNED_QUESTIONS, RENDERINGS, SLOTS
from haywright.models.chat import ChatSettings
from haywright.models.decode import decode, encode_jpeg
from haywright.models.views import new_view
from haywright.pipeline.building import build
from haywright.pipeline.config import OTHER_ROLES, Config, Overrides, load_config

_SIDE = 760


@dataclass(frozen=True)
class _Shown:
    question: Question
    pictures: list[str]
    evidence: list[SessionPlan]
    rivals: list[SessionPlan]


def preview(
    config: Location = "sample",
    out: Location = "preview.html",
    *,
    items: int = 30,
    overrides: Overrides = (),
    quiet: bool = False,
) -> Path:
    """Write a page of planned questions, each with its evidence, its rivals and their pictures.

    The photos are gathered in a workspace beside the page, named after it. A build into that folder reuses them.
    """
    page = Path(out).expanduser()
    if page.suffix.lower() not in (".html", ".htm") or items < 1:
        raise InputError("preview needs a page and at least one item. Give --out preview.html, and --items above 0.")
    workspace, unpaid = page.with_name(f"{page.stem}-workspace"), _unpaid(load_config(config, overrides))
    status = build(unpaid, workspace, until="render", allow_partial=True, quiet=quiet)
    store = Store.open(workspace)
    questions = [question for question in store.read(PLANNED_QUESTIONS) if question.kept]
    sessions = {session.id: session for session in store.read(OUTLINES)}
    shown = [
        _Shown(
            question,
            [
                _address(encode_jpeg(new_view(decode(store.blobs.get(p.sha256)).image, p), _SIDE))
                for p in question.pictures
            ],
            sorted((sessions[name] for name in question.evidence_session_ids), key=lambda session: session.date),
            sorted((sessions[name] for name in question.distractor_session_ids), key=lambda session: session.date),
        )
        for question in _varied(questions, items)
    ]
    sentences = defaultdict(list)
    for fact in store.read(FACTS):
        sentences[fact.turn_id].append(fact.sentence)
    pages = Environment(loader=PackageLoader(__package__, "."), autoescape=True, trim_blocks=True, lstrip_blocks=True)
    text = pages.get_template("page.html").render(
        items=shown,
        planned=len(questions),
        sessions=len(sessions),
        personas={persona.id: persona for persona in store.read(PERSONAS)},
        facts=sentences,
        pictures=_pictures(store, {session.id for item in shown for session in (*item.evidence, *item.rivals)}),
        notes=[note for stage in status.stages for note in (*stage.shortfalls, *stage.notes)],
    )
    try:
        page.write_text(text, "utf-8")
    except OSError as error:
        raise InputError(f"Cannot write {page}: {error.strerror}. Choose another --out.") from error
    return page


def _unpaid(config: Config) -> Config:
    """The config without anything that would call a chat model before `abstract`."""
    changes = {
        "writer": ChatSettings(),  # a small local one, which no stage up to `render` asks anything
        "topics": config.topics.model_copy(update={"subtopics": 0}),
        "screen": config.screen.model_copy(update={"captions": False, "min_caption_score": None}),
    }
    return config.model_copy(update=dict.fromkeys(OTHER_ROLES) | changes)


def _varied(questions: list[Question], count: int) -> list[Question]:
    """The subtypes take turns, each with the questions that would be released first."""
    by_subtype = defaultdict(list)
    for question in sorted(questions, key=lambda question: question.rank):
        by_subtype[question.type, question.subtype].append(question)
    return list(islice((each for turn in zip_longest(*by_subtype.values()) for each in turn if each), count))


def _pictures(store: Store, session_ids: set[str]) -> dict[str, str]:
    """By slot, as data addresses, so that the page stands alone."""
    drawn = {row.slot_id: row.sha256 for row in store.read(RENDERINGS) if row.kept}
    hashes = {slot.id: drawn.get(slot.id, slot.sha256) for slot in store.read(SLOTS) if slot.session_id in session_ids}
    return {
        slot: _address(encode_jpeg(decode(store.blobs.get(sha256)).image, _SIDE, quality=75))
        for slot, sha256 in hashes.items()
        if sha256
    }


def _address(jpeg: bytes) -> str:
    return f"data:image/jpeg;base64,{base64.b64encode(jpeg).decode()}"
