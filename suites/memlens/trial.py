"""Checks an arc by planning it for a made-up person, with made-up photos of the pack's entities."""

from collections import Counter
from dataclasses import replace
from typing import get_args

from haywright.common.errors import InputError
from haywright.common.validation import suggest
from haywright.manifests.images import Entity, Image
from haywright.ontology import Pack
from haywright.ontology.arcs import CALENDAR_NAMES, RANGE, Arc, Changes, Need, Occasions
from haywright.ontology.attributes import DIGIT, LETTER
from haywright.questions.gallery import Gallery
from haywright.questions.pictures import KINDS
from haywright.suites.memlens.showing import TEMPLATES, NoPhotos, is_dense, lay_out
from haywright.suites.memlens.telling import LifeRules, Telling
from haywright.suites.memlens.world import World
from haywright.suites.memlens.year import YearPlanner

_TRIALS = 3
_YEAR = 2024


def imagined(pack: Pack) -> tuple[list[Entity], list[Image]]:
    """The pack's entities, as if each had two photos."""
    entities = [
        Entity(name=subject.name, category=subject.category, topic=topic.name)
        for topic in pack.topics
        for subject in topic.subjects
    ]
    names = [(entity.name, f"{entity.name} {number}") for entity in entities for number in range(2)]
    return entities, [Image(id=name, entity=entity, source="", sha256=name) for entity, name in names]


def try_arc(arc: Arc, pack: Pack, gallery: Gallery | None = None, *, needs_photos: bool = True) -> Counter[str]:
    """How many questions of each subtype the arc offers a life at most. Raises InputError, which says what to mend.

    With `needs_photos`, it is a fault if too few of the pack's entities fit a series.
    """
    gallery, offered = gallery or Gallery(*imagined(pack), pack), Counter[str]()
    try:
        _check_names(arc, pack)
        for seed in range(_TRIALS):
            world = World.of(seed, 0, pack.personas, _YEAR)
            world = replace(
                world, traits=frozenset(get_args(Need)), region=world.region.model_copy(update={"southern": False})
            )
            planner = YearPlanner(world, gallery, LifeRules(seed, 3, 2, "standard", 576, pack.pools, pack.pictures))
            telling = planner.tell(arc, may_repeat=True, may_be_free=False)
            for place, lack in planner.lacking.items():
                if needs_photos or not isinstance(lack, NoPhotos):
                    raise InputError(f"{place.removeprefix(f'{arc.name}, ')}: it would need {lack}.")
            _check_sorts(telling)
            offered |= Counter(question.subtype for question in telling.questions)
    except InputError as error:
        raise InputError(f"arc {arc.name!r}, {error}") from None
    return offered


def _check_names(arc: Arc, pack: Pack) -> None:
    known = [*KINDS, *TEMPLATES, *pack.pictures, *pack.documents]
    for name, series in arc.series.items():
        if series.picture and series.picture.kind not in known:
            raise InputError(
                f"{name}: there is no kind of picture {series.picture.kind!r}. {suggest(series.picture.kind, known)}"
            )
    for place, (first, *more) in arc.value_lists():
        generates = RANGE.fullmatch(first) or {DIGIT, LETTER, "{"} & set(first)
        if not (more or generates or first in (*pack.pools, *CALENDAR_NAMES) or place.endswith(("cast", "fields"))):
            cure = f"List more, give a pattern such as '@##', or name a pool. {suggest(first, pack.pools)}"
            raise InputError(f"{place} has the one value {first!r}, which leaves no rival. {cure}")


def _check_sorts(telling: Telling) -> None:
    for name, series in telling.arc.series.items():
        if not (document := series.picture):
            continue
        if not is_dense(telling, document):
            if _sorts_asked(series):
                raise InputError(
                    f"{name}: a {document.kind} has no details of its own. Ask for `facts` that it prints."
                )
            continue
        pictures = (lay_out(telling, document, str(number), telling.start) for number in range(_TRIALS))
        sorts = {detail.sort for picture in pictures for detail in picture.details}
        for sort in _sorts_asked(series) - sorts:
            raise InputError(f"{name}: a {document.kind} has no detail of the sort {sort!r}. {suggest(sort, sorts)}")


def _sorts_asked(series: Occasions | Changes) -> set[str]:
    if isinstance(series, Changes):
        return {series.of}
    ask = series.ask
    by_item = any("{item}" in question for question in (*ask.count, *ask.total, *ask.same))
    return {*ask.details, *([ask.of] if by_item else []), *([series.pick.sort] if series.pick else [])}
