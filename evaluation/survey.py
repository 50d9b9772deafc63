"""One pass over a dataset before any model loads: choose the questions, and check that their pictures exist."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from haywright.common.errors import InputError
from haywright.common.keys import content_key, sha256
from haywright.evaluation.config import EvalConfig
from haywright.evaluation.rows import PREDICTIONS, Prediction, read_rows, unanswered
from haywright.evaluation.subset import stratified
from haywright.manifests.formats.items import Item
from haywright.manifests.formats.readers import Benchmark
from haywright.manifests.formats.streams import first_record, texts


@dataclass(frozen=True)
class Survey:
    """The chosen questions as blank rows. Each row's ``key`` is a digest of its item's content."""

    benchmark: Benchmark
    lengths: list[int | None]
    known_ids: frozenset[str]
    blanks: dict[tuple[int | None, str], Prediction]
    histories: dict[tuple[int | None, str], str]

    def rows(self, model: str, system: str) -> list[Prediction]:
        """Return the blank rows of one run."""
        return [replace(row, run=f"{model} / {system}", model=model, system=system) for row in self.blanks.values()]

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

    def items(self) -> Iterator[Item]:
        """Stream the chosen items again."""
        for length in self.lengths:
            yield from (item for item in self.benchmark.items(length) if (item.length, item.id) in self.blanks)


def survey(benchmark: Benchmark, config: EvalConfig, *, need_pictures: bool = True) -> Survey:
    """Read the dataset once. A missing picture of a chosen question is an error."""
    lengths = benchmark.chosen_lengths(config.lengths)
    blanks: dict[tuple[int | None, str], Prediction] = {}
    histories: dict[tuple[int | None, str], str] = {}
    missing: dict[str, set[Path]] = {}
    digests: dict[Path, str | None] = {}
    sessions = None
    for item in (item for length in lengths for item in benchmark.items(length)):
        if (item.length, item.id) in blanks:
            raise InputError(f"{benchmark.path}: the question id {item.id} is used twice. Give each question its own.")
        item.visible_sessions()
        if item.sessions is not sessions:
            sessions, paths = item.sessions, [picture.path for picture in item.pictures() if picture.path]
            digests.update({path: _digest_of_file(path) for path in paths if path not in digests})
            pictures = [found for path in paths if (found := digests[path])]
            turns = [
                (s.id, s.date, t.id, t.role, t.speaker, t.delivery, t.text, len(t.images))
                for s in sessions
                for t in s.turns
            ]
            history = content_key(turns, pictures)
        missing.setdefault(item.id, set()).update(path for path in paths if not digests[path])
        histories[item.length, item.id] = history
        row = unanswered(item, benchmark.fingerprint)
        blanks[item.length, item.id] = replace(
            row, pictures=pictures, key=content_key(history, replace(item, sessions=()))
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
    return Survey(
        benchmark, lengths, frozenset(strata), {at: row for at, row in blanks.items() if at[1] in chosen}, histories
    )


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
