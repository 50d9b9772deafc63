"""Plans the BEAM suite: one long conversation per persona."""

import math
from collections import defaultdict
from collections.abc import Container, Sequence
from pathlib import Path

from pydantic import Field

from haywright.common.errors import InputError
from haywright.common.keys import seeded, sha256
from haywright.common.settings import Settings
from haywright.manifests.images import Entity
from haywright.manifests.tables import ENTITIES, IMAGES, SLOTS
from haywright.ontology import load_pack
from haywright.questions.solutions import ConversationPlan
from haywright.stages.base import Context
from haywright.stages.shared.planning import PlanRequest, PlanRows
from haywright.suites.beam.conversation import (
    MOST_SPARES_PER_PROJECT,
    BeamShape,
    PhotoPicker,
    plan_conversation,
)
from haywright.suites.beam.domains import DomainName

_TOKENS_PER_PROJECT = 1_000_000
_MOST_PROJECTS = 10
_SPARE_MARGIN = 1.5


class BeamSettings(Settings):
    """The size and kind of BEAM conversations. Their lengths are the top-level `lengths`."""

    conversations: int = Field(3, ge=1, le=1000, description="Conversations, each with its own persona.")
    domains: list[DomainName] = Field(
        ["general", "coding", "math"], min_length=1, description="The domains that conversations take in turn."
    )
    questions_per_ability: int = Field(2, ge=1, le=3, description="Questions on each ability in each conversation.")
    exchanges: int = Field(6, ge=2, le=40, description="Pairs of turns in a session, which bounds every prompt.")
    exchange_tokens: int = Field(
        400,
        ge=20,
        description="A low guess at the tokens in a pair of turns. It sets how many sessions are planned.",
    )


def plan(request: PlanRequest, context: Context | None = None) -> PlanRows:
    """Without a context, the plan has no photos."""
    photos = _photo_picker(context) if context else None
    earlier = {persona.id for persona in request.earlier.personas}
    return PlanRows.of(
        beam_conversations(request.options, request.seed, request.lengths, request.pack, photos, earlier)
    )


def beam_conversations(
    settings: BeamSettings,
    seed: int,
    lengths: Sequence[int],
    pack: Path | None,
    photos: PhotoPicker | None = None,
    earlier: Container[str] = (),
) -> list[ConversationPlan]:
    """A conversation takes on one more project for every million tokens."""
    longest = max(lengths)
    projects = min(_MOST_PROJECTS, math.ceil(longest / _TOKENS_PER_PROJECT))
    spares = math.ceil(_SPARE_MARGIN * longest / (settings.exchanges * settings.exchange_tokens))
    if spares > projects * MOST_SPARES_PER_PROJECT:
        raise InputError(
            f"lengths: {longest} tokens would take {spares} sessions in one conversation, which is too many. "
            "Lower the length, or raise plan.beam.exchanges."
        )
    shape = BeamShape(projects, settings.exchanges, settings.questions_per_ability, spares)
    personas = load_pack(pack).personas
    profiles = seeded(seed, "beam").sample(personas, len(personas))
    domains = settings.domains
    return [
        plan_conversation(seed, n, profiles[n % len(profiles)], domains[n % len(domains)], shape, photos, earlier)
        for n in range(settings.conversations)
    ]


def _photo_picker(context: Context) -> PhotoPicker | None:
    """None without pictures. A slot keeps the picture it had, while that picture is kept."""
    entities = {entity.name: entity for entity in context.read(ENTITIES) if entity.kept}
    pictures: dict[str, list[str]] = defaultdict(list)
    for image in context.read(IMAGES):
        if image.kept and image.sha256 and image.entity in entities:
            pictures[image.entity].append(image.sha256)
    pinned = {slot.id: slot for slot in context.previous(SLOTS)}

    def pick(slot_id: str) -> tuple[Entity, str]:
        def draw(option: str) -> str:
            return sha256(f"{slot_id}/{option}".encode())

        pin = pinned.get(slot_id)
        name = pin.entity if pin and pin.entity and pin.entity in pictures else min(pictures, key=draw)
        kept = pin.sha256 if pin and pin.sha256 in pictures[name] else None
        return entities[name], kept or min(pictures[name], key=draw)

    return pick if pictures else None
