"""The worker that builds every history of one persona."""

from collections.abc import Sequence
from dataclasses import dataclass

from haywright.common.keys import content_key
from haywright.manifests.records import Record
from haywright.manifests.sessions import History
from haywright.stages.assemble.filling import Layout
from haywright.stages.assemble.life import UnbuildableError, WrittenLife, minute
from haywright.stages.assemble.separate import SeparateHistories
from haywright.stages.assemble.together import SharedHistories
from haywright.stages.base import Worker


class Assembled(Record):
    histories: list[History]
    rejections: dict[str, str]  # by question id


@dataclass(frozen=True)
class Assembler(Worker[WrittenLife, Assembled]):
    name = "assemble.histories"
    result = Assembled

    seed: int
    lengths: tuple[int, ...]
    min_fill: float
    text_per_image: int
    shared: bool = False

    @property
    def recipe(self) -> str:
        """Histories are kept from one build to the next while this stays the same."""
        return content_key(self.version, self.seed, self.text_per_image, *["shared"] * self.shared)[:12]

    def process(self, items: Sequence[WrittenLife], loaded: object) -> list[Assembled]:
        return [self._assemble(life) for life in items]

    def _assemble(self, life: WrittenLife) -> Assembled:
        layout = Layout(self.seed, self.lengths, self.min_fill, self.text_per_image)
        builder = SharedHistories(layout, life) if self.shared else SeparateHistories(layout, life)
        histories, rejections = [], {}
        for question in life.questions:
            try:
                choice = builder.of(question)
            except UnbuildableError as error:
                rejections[question.id] = str(error)
                continue
            histories += [
                History(
                    question_id=question.id,
                    budget=budget,
                    session_ids=[card.id for card in sorted(cards, key=minute)],
                    text_tokens=sum(card.text_tokens for card in cards),
                    image_tokens=sum(card.image_tokens for card in cards) + life.picture_tokens.get(question.id, 0),
                    recipe=self.recipe,
                )
                for budget, cards in choice.items()
            ]
        return Assembled(histories=histories, rejections=rejections)
