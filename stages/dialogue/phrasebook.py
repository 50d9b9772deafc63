"""A style's prompts, and the sentence openings that keep a small model in its role."""

from collections.abc import Mapping
from dataclasses import dataclass

from haywright.ontology.records import PLACEHOLDER
from haywright.stages.shared.scene import Scene


@dataclass(frozen=True)
class Move:
    """How the user's sentence begins, and the beginnings of an answer that suit it."""

    asks: str
    answers: tuple[str, ...]


class Phrasebook:
    """A style's lists of phrases, one phrase a line, from the pack's prompts."""

    def __init__(self, prompts: Mapping[str, str], prefix: str) -> None:
        self._prompts = prompts
        self._prefix = prefix

    def text(self, name: str) -> str:
        """The style's own entry, or else the everyday one."""
        return (self._prompts.get(f"{self._prefix}_{name}") or self._prompts[f"chat_{name}"]).strip()

    def about(self, scene: Scene, name: str) -> str:
        """An entry with the scene's particulars in its placeholders."""
        values = {
            "persona": scene.persona,
            "date": scene.date,
            "topic": scene.topic,
            "background": scene.background,
            "life": scene.life,
        }
        return PLACEHOLDER.sub(lambda match: values.get(match[1], match[0]), self.text(name))

    def lines(self, name: str) -> list[str]:
        """The phrases of a list."""
        return [line.strip() for line in self.text(name).splitlines() if line.strip()]

    def moves(self, name: str) -> list[Move]:
        """A list whose lines read `question opening => answer opening | another`."""
        pairs = (line.partition("=>") for line in self.lines(name))
        return [Move(asks.strip(), tuple(part.strip() for part in answers.split("|"))) for asks, _, answers in pairs]
