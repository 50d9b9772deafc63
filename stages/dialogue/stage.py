"""The stage itself: which sessions to write, and the rows that come of them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from haywright.common.keys import short_id
from haywright.manifests.plans import SessionPlan, TurnPlan
from haywright.manifests.replies import Usage
from haywright.manifests.sessions import Picture, Session, Turn
from haywright.manifests.tables import IMAGES, PERSONAS, RENDERINGS, SCRIPTS, SESSIONS, SLOTS
from haywright.models.chat import ChatSettings
from haywright.models.embedder import EmbedderSettings
from haywright.models.tokens import SESSION_TOKENS, TURN_TOKENS, TokenCounter, TokenSettings
from haywright.ontology import load_pack
from haywright.stages.base import Context, Failure, Stage
from haywright.stages.dialogue.borrowed import BorrowedChat
from haywright.stages.dialogue.filler import Filler
from haywright.stages.dialogue.phrasebook import lineage
from haywright.stages.dialogue.pool import Pool
from haywright.stages.dialogue.settings import DialogueSettings
from haywright.stages.dialogue.styles import find_style
from haywright.stages.dialogue.worker import Script, WriteSessions, Written

_TOKENS_PER_WORD = 1.25
# The allowances of an estimate.
_PROMPT_TOKENS = 350
_SHOWN_IMAGE_TOKENS = 600
_JUDGE_TOKENS = 40
_TRIES_PER_TURN = 1.2


@dataclass(frozen=True)
class Dialogue(Stage):
    """Two agents write each session turn by turn. A turn passes the checks, or is written again."""

    name = "dialogue"
    inputs = (SCRIPTS, PERSONAS, SLOTS, RENDERINGS, IMAGES)
    outputs = (SESSIONS,)

    seed: int
    lengths: Sequence[int]
    pack: Path | None
    writer: ChatSettings
    assistant: ChatSettings | None
    judge: ChatSettings | None
    embedder: EmbedderSettings
    tokens: TokenSettings
    dialogue: DialogueSettings

    def check(self) -> None:
        for model in (self.writer, self.assistant, self.judge, self.embedder):
            if model is not None:
                model.check()

    def probe(self) -> Any:
        files = [(path.name, path.stat().st_size, path.stat().st_mtime_ns) for path in self.dialogue.filler_files]
        return [load_pack(self.pack).digest, files]

    def estimate(self, context: Context) -> Usage | None:
        plans = [plan for pool in self._pools(context.read(SCRIPTS)).values() for plan in pool.next_round()]
        if self.dialogue.filler_files:
            plans = [plan for plan in plans if plan.spare_rank is None or any(turn.slot_ids for turn in plan.turns)]
        return sum((self._expected_usage(plan) for plan in plans), Usage()) if plans else None

    def run(self, context: Context) -> None:
        plans = context.read(SCRIPTS)
        pools = self._pools(plans)
        pictures = _pictures(context)
        scripts = self._scripts(context, plans, pictures)
        worker = self._worker({plan.style for plan in plans})
        filler = Filler(self.dialogue, self.seed)
        counter = TokenCounter(self.tokens)
        sessions: list[Session] = []
        while due := [plan for pool in pools.values() for plan in pool.next_round()]:
            made = self._write(context, worker, due, scripts, pictures, filler)
            for plan, session in zip(due, made, strict=True):
                if session.kept:
                    shown = [picture for turn in session.turns for picture in turn.pictures]
                    sizes = [self.tokens.released_size(picture.width, picture.height) for picture in shown]
                    pools[plan.persona_id].add(plan, counter.session([turn.text for turn in session.turns], sizes))
            sessions += made
        context.write(SESSIONS, sorted(sessions, key=lambda session: (session.persona_id, session.date, session.id)))
        for note in _notes(sessions, filler if self.dialogue.filler_files else None):
            context.note(note)

    @property
    def _models(self) -> dict[str, ChatSettings]:
        return {"user": self.writer, "assistant": self.assistant or self.writer}

    @property
    def _judge(self) -> ChatSettings | None:
        return self.judge if self.judge and self.judge.trusted else None

    def _worker(self, styles: set[str]) -> WriteSessions:
        for style in styles:
            find_style(style)
        prefixes = tuple(f"{prefix}_" for style in styles for prefix in lineage(style))
        prompts = {name: text for name, text in load_pack(self.pack).prompts.items() if name.startswith(prefixes)}
        # How many sessions are written has no bearing on the words of each.
        settings = self.dialogue.model_copy(update={"pool": 1.0, "filler_files": []})
        return WriteSessions(
            self.seed, self.writer, self._models["assistant"], self._judge, self.embedder, settings, prompts
        )

    def _pools(self, plans: Iterable[SessionPlan]) -> dict[str, Pool]:
        by_persona = defaultdict(list)
        for plan in plans:
            if plan.kept:
                by_persona[plan.persona_id].append(plan)
        wanted = self.dialogue.pool * max(self.lengths, default=0)
        return {persona: Pool(own, wanted, self._expected_tokens) for persona, own in sorted(by_persona.items())}

    def _scripts(
        self, context: Context, plans: Iterable[SessionPlan], pictures: Mapping[str, Picture]
    ) -> dict[str, Script]:
        """The script of each session whose pictures are all there."""
        pack = load_pack(self.pack)
        profiles = {persona.id: persona.profile for persona in context.read(PERSONAS)}
        kinds = {
            slot.id: slot.document.template.replace("_", " ") if slot.document else pack.category(slot.category).noun
            for slot in context.read(SLOTS)
        }
        seen = any(model.sees_images for model in self._models.values())
        scripts = {}
        for plan in plans:
            slots = [slot for turn in plan.turns for slot in turn.slot_ids]
            if all(slot in pictures for slot in slots):
                photos = {slot: pictures[slot].sha256 for slot in slots if seen}
                shown = tuple(kinds[slot] for slot in slots)
                scripts[plan.id] = Script(plan.replace(spare_rank=None), profiles[plan.persona_id], shown, photos)
        return scripts

    def _write(
        self,
        context: Context,
        worker: WriteSessions,
        plans: Sequence[SessionPlan],
        scripts: Mapping[str, Script],
        pictures: Mapping[str, Picture],
        filler: Filler,
    ) -> list[Session]:
        sessions = {plan.id: _borrowed(plan, chat) for plan in plans if (chat := filler.take(plan))}
        # The longest start first, so that none is left to run on alone at the end.
        due = sorted(
            (plan for plan in plans if plan.id in scripts and plan.id not in sessions),
            key=lambda plan: -len(plan.turns),
        )
        source = " + ".join(dict.fromkeys(_model_id(model) for model in self._models.values()))
        for plan, written in zip(due, context.map(worker, [scripts[plan.id] for plan in due]), strict=True):
            sessions[plan.id] = _session(plan, written, pictures).replace(source=source)
        return [sessions.get(plan.id) or _empty(plan).rejected("missing_picture") for plan in plans]

    def _turn_tokens(self, turn: TurnPlan) -> float:
        return TURN_TOKENS + _TOKENS_PER_WORD * sum(self.dialogue.words(turn)) / 2

    def _expected_tokens(self, plan: SessionPlan) -> float:
        return SESSION_TOKENS + sum(
            self._turn_tokens(turn) + len(turn.slot_ids) * self.tokens.image_tokens for turn in plan.turns
        )

    def _expected_usage(self, plan: SessionPlan) -> Usage:
        usage = Usage()
        text, images = float(_PROMPT_TOKENS), 0
        for turn in plan.turns:
            model, written = self._models[turn.role], self._turn_tokens(turn)
            images += len(turn.slot_ids)
            read = text + images * _SHOWN_IMAGE_TOKENS * model.sees_images
            usage += model.usage(1, round(read * _TRIES_PER_TURN), round(written * _TRIES_PER_TURN))
            text += written
            if self._judge and images:
                usage += self._judge.usage(1, round(text), _JUDGE_TOKENS)
            if self._judge and turn.sentences:
                usage += self._judge.usage(1, round(_PROMPT_TOKENS + written), _JUDGE_TOKENS)
        return usage


def _model_id(model: ChatSettings) -> str:
    return Path(model.model).name if Path(model.model).is_absolute() else model.model


def _pictures(context: Context) -> dict[str, Picture]:
    """The picture of each slot that has one."""
    photos = {image.sha256: image for image in context.read(IMAGES) if image.sha256 and image.width}
    drawn = {rendering.slot_id: rendering for rendering in context.read(RENDERINGS) if rendering.kept}
    pictures = {}
    for slot in context.read(SLOTS):
        image = drawn.get(slot.id) if slot.document else photos.get(slot.sha256 or "")
        if slot.kept and image and image.sha256 and image.width and image.height:
            pictures[slot.id] = Picture(slot_id=slot.id, sha256=image.sha256, width=image.width, height=image.height)
    return pictures


def _empty(plan: SessionPlan) -> Session:
    return Session(
        id=plan.id, persona_id=plan.persona_id, date=plan.date, style=plan.style, topic=plan.topic, details=plan.details
    )


def _session(plan: SessionPlan, written: Written | Failure, pictures: Mapping[str, Picture]) -> Session:
    if isinstance(written, Failure):
        return _empty(plan).replace(details=plan.details | {"failure": written.detail}).failed(written.reason)
    turns = [
        Turn(
            id=planned.id,
            role=planned.role,
            text=turn.text,
            pictures=[pictures[slot] for slot in planned.slot_ids],
            fact_ids=planned.fact_ids,
            verdicts=turn.verdicts,
            details=planned.details,
        )
        for planned, turn in zip(plan.turns, written.turns, strict=False)
    ]
    session = _empty(plan).replace(turns=turns)
    return session.rejected(*written.reasons) if written.reasons else session


def _borrowed(plan: SessionPlan, chat: BorrowedChat) -> Session:
    planned = [turn.id for turn in plan.turns]
    ids = planned + [short_id("turn", plan.id, place, digits=12) for place in range(len(planned), len(chat.turns))]
    turns = [
        Turn(id=ids[place], role="assistant" if place % 2 else "user", text=text)
        for place, text in enumerate(chat.turns)
    ]
    return _empty(plan).replace(topic="borrowed filler", turns=turns, source=chat.source, details={"imported": "true"})


def _notes(sessions: Sequence[Session], filler: Filler | None) -> list[str]:
    turns = [turn for session in sessions for turn in session.turns if turn.verdicts]
    failed = Counter(found.check for turn in turns for found in turn.verdicts if found.outcome == "fail")
    last = [found for turn in turns for found in turn.verdicts if found.attempt == turn.verdicts[-1].attempt]
    unjudged = Counter(found.check for found in last if found.outcome == "not_run")
    notes = []
    if failed:
        again = sum(turn.verdicts[-1].attempt > 0 for turn in turns)
        notes.append(f"{again} of {len(turns)} turns were written again ({_counts(failed)}).")
    if unjudged:
        notes.append(f"Checks recorded as not run, mostly for want of a trusted `judge`: {_counts(unjudged)}.")
    if filler is not None:
        notes.append(
            f"{len(filler.chats)} filler chats were fit to use; passed over: {_counts(filler.passed_over) or 'none'}."
        )
    return notes


def _counts(counts: Counter[str]) -> str:
    return ", ".join(f"{name} {count}" for name, count in counts.most_common())
