"""One pass over a dataset before any model loads: choose the questions, and find which share a history."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from haywright.common.errors import InputError
from haywright.common.keys import content_key, sha256
from haywright.evaluation.config import EvalConfig
from haywright.evaluation.rows import PREDICTIONS, Prediction, read_rows, unanswered
from haywright.evaluation.subset import stratified
from haywright.manifests.formats.items import Item, ItemPicture, ItemSession
from haywright.manifests.formats.readers import Benchmark
from haywright.manifests.formats.streams import first_record, texts

SurveyKey = tuple[int | None, str]
"""A length and a question's id."""


@dataclass(frozen=True)
class _Surveyed:
    item: Item  # without its sessions, which are too large to keep
    history: str  # a digest of those sessions
    session_hashes: tuple[int, ...]


@dataclass(frozen=True)
class Survey:
    """The chosen questions as blank rows. Each row's ``key`` is a digest of its item's content."""

    benchmark: Benchmark
    lengths: list[int | None]
    known_ids: frozenset[str]
    blanks: dict[SurveyKey, Prediction]
    picture_files: dict[str, Path]
    """By sha256."""
    _surveyed: dict[SurveyKey, _Surveyed]

    def rows(self, model: str, system: str) -> list[Prediction]:
        """Return the blank rows of one run."""
        return [replace(row, run=f"{model} / {system}", model=model, system=system) for row in self.blanks.values()]

    def abilities(self, length: int | None) -> list[str]:
        """Return the ability of every question at one length, chosen or not."""
        return [each.item.ability for each in self._surveyed.values() if each.item.length == length]

    def refuse_other_dataset(self, out: Path, runs: Collection[str]) -> None:
        """Keep a run in ``out`` from being mixed with, or replaced by, answers to other questions.

        A rebuilt dataset, or another length of the same one, shares question ids with it and may follow.
        """
        asked: dict[str, set[str]] = defaultdict(set)
        for row in read_rows(out / PREDICTIONS, Prediction):
            if row.run in runs:
                asked[row.run].add(row.question_id)
        if other := next((run for run, ids in asked.items() if ids.isdisjoint(self.known_ids)), None):
            raise InputError(
                f"{out} holds the run {other!r} on another dataset than {self.benchmark.path}. Choose another --out."
            )

    def timelines(self, places: Iterable[SurveyKey]) -> Iterator[list[Item]]:
        """Stream these items in groups that one memory can serve: each history begins with the one before it."""
        by_longest = {group[-1]: group for group in self._groups(places)}
        for length in (each for each in self.lengths if any(place[0] == each for place in by_longest)):
            for longest in self.benchmark.items(length):
                if group := by_longest.get((longest.length, longest.id)):
                    members = (self._surveyed[place] for place in group)
                    yield [replace(m.item, sessions=longest.sessions[: len(m.session_hashes)]) for m in members]

    def _groups(self, places: Iterable[SurveyKey]) -> list[list[SurveyKey]]:
        by_conversation: dict[object, list[SurveyKey]] = defaultdict(list)
        for place in sorted(places, key=lambda place: len(self._surveyed[place].session_hashes)):
            found = self._surveyed[place]
            # A history that ends at an anchor may end inside a session, and a memory cannot be given the rest later.
            open_ended = found.item.conversation and not found.item.anchor_turn
            name = found.item.conversation if open_ended else (found.history, found.item.anchor_turn)
            by_conversation[place[0], name].append(place)
        groups: list[list[SurveyKey]] = []
        for members in by_conversation.values():
            own: list[list[SurveyKey]] = []
            for place in members:
                if continued := next((group for group in own if self._continues(group[-1], place)), None):
                    continued.append(place)
                else:
                    own.append([place])
            groups += own
        return groups

    def _continues(self, earlier: SurveyKey, later: SurveyKey) -> bool:
        start = self._surveyed[earlier].session_hashes
        return self._surveyed[later].session_hashes[: len(start)] == start


def survey(benchmark: Benchmark, config: EvalConfig, *, need_pictures: bool = True) -> Survey:
    """Read the dataset once. A missing picture of a chosen question is an error."""
    lengths = benchmark.chosen_lengths(config.lengths)
    blanks: dict[SurveyKey, Prediction] = {}
    surveyed: dict[SurveyKey, _Surveyed] = {}
    missing: dict[str, set[Path]] = defaultdict(set)
    digests: dict[Path, str | None] = {}

    def present(pictures: Iterable[ItemPicture]) -> tuple[list[str], list[Path]]:
        paths = [picture.path for picture in pictures if picture.path]
        digests.update({path: _digest_of_file(path) for path in paths if path not in digests})
        return [found for path in paths if (found := digests[path])], [path for path in paths if not digests[path]]

    sessions = None
    for item in (item for length in lengths for item in benchmark.items(length)):
        place = item.length, item.id
        if place in blanks:
            raise InputError(f"{benchmark.path}: the question id {item.id} is used twice. Give each question its own.")
        item.visible_sessions()
        if item.sessions is not sessions:
            sessions, (pictures, lost) = item.sessions, present(item.pictures())
            history = content_key([turn for session in sessions for turn in _turns(session)], pictures)
            hashes = tuple(hash((*_turns(each), *(turn.images for turn in each.turns))) for each in sessions)
        own, own_lost = present(item.question_images)
        missing[item.id].update(lost, own_lost)
        bare = replace(item, sessions=())
        surveyed[place] = _Surveyed(bare, history, hashes)
        blanks[place] = replace(
            unanswered(item, benchmark.fingerprint),
            pictures=[*pictures, *own] if own else pictures,
            key=content_key(history, bare, *own),
        )
    if not blanks:
        raise InputError(f"{benchmark.path} holds no questions.")
    strata = {row.question_id: (row.ability, row.subtype) for row in blanks.values()}
    chosen = _choose(strata, config)
    if need_pictures and (absent := sorted({path for name in chosen for path in missing[name]})):
        raise InputError(
            f"{absent[0]} is missing" + (f", and {len(absent) - 1} more images" if absent[1:] else "") + ". "
            "Put the dataset's images there; for a release whose pixels are withheld, run `haywright restore`."
        )
    blanks = {place: row for place, row in blanks.items() if place[1] in chosen}
    files = {digest: path for path, digest in digests.items() if digest}
    return Survey(benchmark, lengths, frozenset(strata), blanks, files, surveyed)


def _turns(session: ItemSession) -> list[tuple[object, ...]]:
    return [
        (session.id, session.date, t.id, t.role, t.speaker, t.delivery, t.text, len(t.images)) for t in session.turns
    ]


def _digest_of_file(path: Path) -> str | None:
    try:
        return sha256(path.read_bytes())
    except OSError:
        return None


def _choose(strata: dict[str, tuple[str, str]], config: EvalConfig) -> set[str]:
    if not isinstance(config.subset, Path):
        return stratified(strata, config.subset or len(strata), config.seed)
    listed = set(texts(first_record(config.subset).get("question_ids")))
    if not listed:
        raise InputError(f'{config.subset} lists no questions. It should hold {{"question_ids": [...]}}.')
    if unknown := sorted(listed - set(strata)):
        raise InputError(
            f"{config.subset} lists {unknown[0]}, which the dataset does not have. Is it this dataset's subset?"
        )
    return listed
