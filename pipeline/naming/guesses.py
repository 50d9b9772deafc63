"""What each unlabelled photo shows: in the vision model's words, or else the pack's entity that SigLIP finds in it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from haywright.manifests.blobs import Blobs
from haywright.manifests.records import Record
from haywright.models.chat import BadReply, Chat, ChatSettings, Message, Request, open_chat
from haywright.models.decode import decode, encode_jpeg
from haywright.models.encoders import unpack_embeddings
from haywright.ontology import load_pack, name_key
from haywright.pipeline.config import Config
from haywright.stages.base import Context, Failure, Resources, Services, Worker
from haywright.stages.chat_resources import chat_resources
from haywright.stages.score.embed import Embed, Embedded, embed_texts
from haywright.stages.score.prompts import FIXED_TEXTS, Prompts, phrasings
from haywright.stages.screen.calibration import BASE_224, calibration_of

_CATEGORIES_TRIED = 3
_SUGGESTIONS = 3
# Log-odds by which an entity must beat the next one, and the phrase of any category, such as "a photo of a castle".
_OVER_NEXT, _OVER_CATEGORY = 1.0, 2.0
_SHOWN_SIDE = 512
_LONGEST_NAME = 8  # words


class Guess(Record):
    entity: str = ""  # empty when no name is sure enough
    suggestions: list[str] = []


class Guesser:
    """Files that hold no picture get no guess."""

    def __init__(self, context: Context, config: Config, hashes: Sequence[str]) -> None:
        self._context, self._vision, self._pack = context, config.vision, load_pack(config.pack)
        self._worker = Embed(config.siglip, config.clip, config.score.max_pixels)
        self._least = (calibration_of(config.siglip.identity()) or BASE_224).relevance
        results = zip(hashes, context.map(self._worker, [("picture", sha256) for sha256 in hashes]), strict=True)
        self._pictures = {h: got.embeddings[0] for h, got in results if isinstance(got, Embedded) and got.embeddings}

    def mostly_show(self, subject: str) -> bool:
        if not self._pictures:
            return False
        texts = embed_texts(self._context, self._worker, [*FIXED_TEXTS, *phrasings(subject)])
        relevances = Prompts.of(texts).relevance(unpack_embeddings(list(self._pictures.values())), subject)
        return bool(np.median(relevances) >= self._least)

    def guesses(self) -> dict[str, Guess]:
        """By sha256."""
        if not self._pictures:
            return {}
        return self._by_vision(self._vision) if self._vision else self._by_encoder()

    def _by_vision(self, vision: ChatSettings) -> dict[str, Guess]:
        said = self._context.map(NameSubject(vision, self._pack.prompt("name_photo")), list(self._pictures))
        spellings: dict[str, str] = {}
        guesses = {}
        for sha256, guess in zip(self._pictures, said, strict=True):
            if isinstance(guess, Failure):
                guesses[sha256] = Guess()
                continue
            known = self._pack.find(guess.entity) if guess.entity else None
            name = known.name if known else spellings.setdefault(name_key(guess.entity), guess.entity)
            guesses[sha256] = guess.replace(entity=name)
        return guesses

    def _by_encoder(self) -> dict[str, Guess]:
        """Only the entities of each photo's likeliest categories are embedded: all of them would take minutes."""
        pictures = unpack_embeddings(list(self._pictures.values()))
        every = [subject for topic in self._pack.topics for subject in topic.subjects]
        categories = sorted({subject.category for subject in every})
        by_category = pictures @ self._log_odds(self._pack.category(name).visual for name in categories).T
        likely = np.argsort(-by_category, axis=1)[:, :_CATEGORIES_TRIED]
        tried = {categories[at] for at in np.unique(likely)}
        subjects = [subject for subject in every if subject.category in tried]
        texts = self._log_odds(phrasings(subject.query or subject.name)[0] for subject in subjects)
        everyday = self._log_odds(FIXED_TEXTS).mean(axis=0)
        guesses = {}
        for sha256, picture, general in zip(self._pictures, pictures, by_category.max(axis=1), strict=True):
            odds = texts @ picture
            order = np.argsort(-odds)[:_SUGGESTIONS]
            best, runner_up = odds[order[0]], odds[order[1:]].max(initial=-np.inf)
            sure = best >= max(runner_up + _OVER_NEXT, general + _OVER_CATEGORY, everyday @ picture + self._least)
            names = [subjects[at].name for at in order]
            guesses[sha256] = Guess(entity=names[0], suggestions=names[1:]) if sure else Guess(suggestions=names)
        return guesses

    def _log_odds(self, texts: Iterable[str]) -> np.ndarray:
        """The texts' embeddings, scaled so that a product with a picture's is in log-odds."""
        wanted = list(texts)
        found = embed_texts(self._context, self._worker, wanted)
        return unpack_embeddings([found[text].embeddings[0] for text in wanted]) * (found[wanted[0]].logit_scale or 1)


@dataclass(frozen=True)
class NameSubject(Worker[str, Guess]):
    vision: ChatSettings
    prompt: str

    name = "name_photo"
    result = Guess

    def resources(self) -> Resources:
        return chat_resources(self.vision)

    def load(self, services: Services) -> tuple[Blobs, Chat]:
        return services.blobs, open_chat(self.vision, services.replies)

    def process(self, items: Sequence[str], loaded: tuple[Blobs, Chat]) -> list[Guess | Failure]:
        return [self._ask(sha256, *loaded) for sha256 in items]

    def _ask(self, sha256: str, blobs: Blobs, chat: Chat) -> Guess | Failure:
        picture = encode_jpeg(decode(blobs.get(sha256), at_least=_SHOWN_SIDE).image, _SHOWN_SIDE)
        try:
            reply = chat.complete(Request((Message("user", self.prompt, (picture,)),), "name_photo", max_tokens=30))
        except BadReply as error:
            return Failure(reason="no_name", detail=str(error))
        name = " ".join(reply.text.split()).strip("\"'*`. ")
        if name_key(name) in ("", "unknown"):
            return Guess()
        return Guess(entity=name) if len(name.split()) <= _LONGEST_NAME else Guess(suggestions=[name])
