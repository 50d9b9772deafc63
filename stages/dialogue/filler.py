"""Gives text-only spare sessions the words of chats from the user's filler files."""

from collections.abc import Iterator, Sequence

from haywright.common.keys import content_key
from haywright.manifests.plans import SessionPlan
from haywright.models.chat import ChatSettings
from haywright.stages.base import Context
from haywright.stages.dialogue.borrowed import BorrowedChat, sample_chats, shortened
from haywright.stages.dialogue.own_life import JudgeOwnLife, OwnLife
from haywright.stages.shared.dialogue_settings import DialogueSettings
from haywright.validators.turns import find_phrases

_MOST_CHATS = 4000
_MOST_WORDS = 2500


class Filler:
    """Hands each persona the chats in an order of its own, none twice."""

    def __init__(self, settings: DialogueSettings, seed: int, judge: ChatSettings | None = None) -> None:
        self._settings = settings
        self._judge = JudgeOwnLife(judge) if judge else None
        self._refused: set[str] = set()
        self.chats, self.passed_over = sample_chats(settings.filler_files, _MOST_CHATS, seed, _MOST_WORDS)
        self._digests = [chat.digest for chat in self.chats]
        self._unused: dict[str, list[BorrowedChat]] = {}

    def deal(self, context: Context, plans: Sequence[SessionPlan]) -> dict[str, BorrowedChat]:
        """A chat for each of these sessions that can take one, by the session's id."""
        dealt: dict[str, BorrowedChat] = {}
        while offered := [(plan, chat) for plan in plans if plan.id not in dealt and (chat := self._take(plan))]:
            readings = context.map(self._judge, [chat.turns for _, chat in offered]) if self._judge else None
            for place, (plan, chat) in enumerate(offered):
                reading = readings[place] if readings else OwnLife(tells_of_life=False)
                if isinstance(reading, OwnLife) and not reading.tells_of_life:
                    dealt[plan.id] = chat
                else:
                    self._refused.add(chat.source)
            self.passed_over["by_the_judge"] = len(self._refused)
        self.passed_over = +self.passed_over
        return dealt

    def _take(self, plan: SessionPlan) -> BorrowedChat | None:
        """A chat no longer than the planned session, unless the session has something to say or none is left."""
        if plan.spare_rank is None or any(turn.sentences or turn.slot_ids or turn.must_say for turn in plan.turns):
            return None
        if plan.persona_id not in self._unused:
            self._unused[plan.persona_id] = list(self._in_order(plan.persona_id))
        unused = self._unused[plan.persona_id]
        most_words = sum(self._settings.words(turn)[1] for turn in plan.turns)
        secrets = [secret for turn in plan.turns for secret in turn.must_not_say]
        for place, whole in enumerate(unused):
            chat = shortened(whole, most_words)
            if chat.turns and chat.source not in self._refused and not find_phrases("\n".join(chat.turns), secrets):
                del unused[place]
                return chat
        return None

    def _in_order(self, persona_id: str) -> Iterator[BorrowedChat]:
        places = sorted(range(len(self.chats)), key=lambda place: content_key(persona_id, self._digests[place]))
        return (self.chats[place] for place in places)
