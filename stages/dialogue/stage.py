"""The stage itself: which sessions to write, and with what."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from haywright.common.errors import InputError
from haywright.manifests.plans import SessionPlan
from haywright.manifests.replies import Usage
from haywright.manifests.sessions import Picture, Session, Verdict
from haywright.manifests.tables import ENTITIES, IMAGES, PERSONAS, RENDERINGS, SCRIPTS, SESSIONS, SLOTS
from haywright.models.chat import ChatSettings
from haywright.models.embedder import EmbedderSettings, open_embedder
from haywright.models.tokens import TokenCounter, TokenSettings
from haywright.ontology import load_pack
from haywright.stages.base import Context, Stage
from haywright.stages.dialogue.estimate import WritingForecast
from haywright.stages.dialogue.filler import Filler
from haywright.stages.dialogue.pictures import Album
from haywright.stages.dialogue.pool import SessionPool
from haywright.stages.dialogue.rows import (
    Read,
    borrowed_session,
    empty_session,
    slot_pictures,
    summary,
    written_session,
)
from haywright.stages.dialogue.script import Script
from haywright.stages.dialogue.style import everyday_chat
from haywright.stages.dialogue.worker import WriteSessions, on_record
from haywright.stages.pins import pinned_rows
from haywright.stages.shared.assemble_settings import AssembleSettings
from haywright.stages.shared.dialogue_settings import DialogueSettings
from haywright.stages.suite import load_suite
from haywright.validators.turns import Chain


@dataclass(frozen=True)
class Dialogue(Stage):
    """Two agents write each session turn by turn. A turn passes the checks, or is written again."""

    name = "dialogue"
    version = 3
    inputs = (SCRIPTS, PERSONAS, SLOTS, RENDERINGS, IMAGES, ENTITIES)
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
    assemble: AssembleSettings = field(default_factory=AssembleSettings)
    suite: str = "memlens"

    def check(self) -> None:
        for model in (self.writer, self.assistant, self.judge, self.embedder):
            if model is not None:
                model.check()

    def probe(self) -> Any:
        return [(path.name, path.stat().st_size, path.stat().st_mtime_ns) for path in self.dialogue.filler_files]

    def estimate(self, context: Context) -> Usage | None:
        plans = [plan for pool in self._pools(context.read(SCRIPTS)).values() for plan in pool.next_round()]
        if self.dialogue.filler_files:
            plans = [plan for plan in plans if plan.spare_rank is None or any(turn.slot_ids for turn in plan.turns)]
        return sum((self._forecast.usage(plan) for plan in plans), Usage()) if plans else None

    def run(self, context: Context) -> None:
        plans = context.read(SCRIPTS)
        pools = self._pools(plans)
        pictures = slot_pictures(context.read)
        scripts = self._scripts(context.read, plans, pictures)
        worker = self._worker({plan.style for plan in plans})
        filler = Filler(self.dialogue, self.seed, self._judge)
        counter = TokenCounter(self.tokens)
        sessions: list[Session] = []
        # Histories hold the spares of earlier builds, so those stay even where the pool could now do without them.
        earlier = {session.id for session in context.previous(SESSIONS)}
        pinned = self._pinned(context, scripts, pictures)
        while due := [plan for pool in pools.values() for plan in pool.next_round() or pool.take(earlier)]:
            unwritten = [plan for plan in due if plan.id not in pinned]
            written = {each.id: each for each in self._write(context, worker, unwritten, scripts, pictures, filler)}
            made = [pinned.get(plan.id) or written[plan.id] for plan in due]
            for plan, session in zip(due, made, strict=True):
                if session.kept:
                    shown = [picture for turn in session.turns for picture in turn.pictures]
                    sizes = [self.tokens.released_size(picture.width, picture.height) for picture in shown]
                    pools[plan.persona_id].add(plan, counter.session([turn.text for turn in session.turns], sizes))
            sessions += made
        context.write(SESSIONS, sorted(sessions, key=lambda session: (session.persona_id, session.date, session.id)))
        for note in summary(sessions, filler if self.dialogue.filler_files else None):
            context.note(note)

    def check_revision(self, read: Read, session_id: str, texts: Sequence[str]) -> list[list[Verdict]]:
        """The verdicts on each turn of a session that a person has reworded. No judge is asked."""
        plans = [plan for plan in read(SCRIPTS) if plan.id == session_id]
        script = self._scripts(read, plans, slot_pictures(read)).get(session_id)
        if script is None or len(texts) != len(script.plan.turns):
            raise InputError(f"{session_id} cannot be revised: it has no script with these turns and pictures.")
        scene = script.scene(self.dialogue, self.seed, {}, guided=not self.writer.trusted)
        chain = Chain(open_embedder(self.embedder), None, self.dialogue.semantic_threshold)
        # The fewest words are a target for models; a person may be brief.
        rules = [replace(cue.rules, min_words=1, earlier=tuple(texts[:place])) for place, cue in enumerate(scene.cues)]
        return [on_record(chain.check(text, rule), 0) for text, rule in zip(texts, rules, strict=True)]

    @property
    def _models(self) -> dict[str, ChatSettings]:
        return {"user": self.writer, "assistant": self.assistant or self.writer}

    @property
    def _judge(self) -> ChatSettings | None:
        return self.judge if self.judge and self.judge.trusted else None

    @property
    def _forecast(self) -> WritingForecast:
        return WritingForecast(self.dialogue, self.tokens.image_tokens, self._models, self._judge)

    def _pinned(
        self, context: Context, scripts: Mapping[str, Script], pictures: Mapping[str, Picture]
    ) -> dict[str, Session]:
        """The written sessions that still stand. Borrowed ones cost nothing, and are dealt out again."""
        models = ("writer", "assistant", "judge", "embedder")
        limits = (f"dialogue.{name}" for name in DialogueSettings.model_fields if name not in ("pool", "filler_files"))
        pinned = {}
        for name, session in pinned_rows(
            context, SESSIONS, SCRIPTS, ("seed", "pack.prompts", *models, *limits)
        ).items():
            if name not in scripts or not session.turns or session.imported:
                continue
            shown = [picture for turn in session.turns for picture in turn.pictures]
            if all(picture == pictures[picture.slot_id] for picture in shown):
                pinned[name] = session
        return pinned

    def _worker(self, styles: set[str]) -> WriteSessions:
        prefixes = tuple(f"{style}_" for style in {"chat", *styles})
        prompts = {name: text for name, text in load_pack(self.pack).prompts.items() if name.startswith(prefixes)}
        # How many sessions are written has no bearing on the words of each.
        settings = self.dialogue.model_copy(update={"pool": 1.0, "filler_files": []})
        return WriteSessions(
            self.seed, self.writer, self._models["assistant"], self._judge, self.embedder, settings, prompts
        )

    def _pools(self, plans: Iterable[SessionPlan]) -> dict[str, SessionPool]:
        by_persona = defaultdict(list)
        for plan in plans:
            if plan.kept:
                by_persona[plan.persona_id].append(plan)
        wanted = self.dialogue.pool * max(self.lengths, default=0)
        forecast, ratio = self._forecast, self.assemble.text_per_image
        return {
            persona: SessionPool(own, wanted, forecast.text_only_share(own, ratio), forecast.session_tokens)
            for persona, own in sorted(by_persona.items())
        }

    def _scripts(self, read: Read, plans: Iterable[SessionPlan], pictures: Mapping[str, Picture]) -> dict[str, Script]:
        """The script of each session whose pictures are all there."""
        album = Album(read(SLOTS), read(ENTITIES), load_pack(self.pack))
        profiles = {persona.id: persona.profile for persona in read(PERSONAS)}
        seen = any(model.sees_images for model in self._models.values())
        style = load_suite(self.suite).style or everyday_chat
        scripts = {}
        for plan in plans:
            slots = [slot for turn in plan.turns for slot in turn.slot_ids]
            if all(slot in pictures for slot in slots):
                shown = album.pictures(plan)
                # A writer that sees a photo gives its subject away by describing it, however it is told not to.
                is_secret = any(picture.names for picture in shown.values())
                photos = {slot: pictures[slot].sha256 for slot in slots if seen and not is_secret}
                scripts[plan.id] = Script(
                    plan.replace(spare_rank=None), profiles[plan.persona_id], shown, photos, style
                )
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
        chats = filler.deal(context, plans)
        sessions = {plan.id: borrowed_session(plan, chats[plan.id]) for plan in plans if plan.id in chats}
        # The longest start first, so that none is left to run on alone at the end.
        due = sorted(
            (plan for plan in plans if plan.id in scripts and plan.id not in sessions),
            key=lambda plan: -len(plan.turns),
        )
        source = " + ".join(dict.fromkeys(_model_id(model) for model in self._models.values()))
        for plan, written in zip(due, context.map(worker, [scripts[plan.id] for plan in due]), strict=True):
            sessions[plan.id] = written_session(plan, written, pictures).replace(source=source)
        return [sessions.get(plan.id) or empty_session(plan).rejected("missing_picture") for plan in plans]


def _model_id(model: ChatSettings) -> str:
    return Path(model.model).name if Path(model.model).is_absolute() else model.model
