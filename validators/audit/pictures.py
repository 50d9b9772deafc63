"""The image files: present, readable, free of metadata, and with rivals of their kind in every history."""

from collections import defaultdict
from collections.abc import Iterator

from PIL import Image

from haywright.models.decode import DecodeError, decode, phash, phash_distance
from haywright.validators.audit.findings import Finding, Tally
from haywright.validators.audit.release import AuditedItem, Release

_METADATA = ("exif", "xmp", "comment", "photoshop")
_MOST_BITS_CHANGED = 10


def files(release: Release) -> Iterator[Finding]:
    if not release.sizes:
        return
    tally = Tally("pictures.files", "Each picture is there, is readable, and carries no metadata")
    if release.index is None and not release.path("").is_dir():
        tally.skip(len(release.sizes))
    else:
        for file in release.sizes:
            tally.add(_file_fault(release, file), file)
    yield tally.finding()


def _file_fault(release: Release, file: str) -> str | None:
    path = release.path(file)
    if release.sizes[file] is None:
        return "it is no picture" if path.exists() else "it is missing"
    try:
        pixels = decode(path.read_bytes(), at_least=64).image
    except DecodeError as error:
        return f"it cannot be decoded: {error}"
    with Image.open(path) as image:
        if found := [name for name in _METADATA if image.info.get(name)]:
            return f"it carries {found[0]} data"
    if release.sidecar is None:
        return None
    if (shown := release.pictures.get(file)) is None:
        return "the sidecar does not describe it"
    if phash_distance(phash(pixels), shown.phash) <= _MOST_BITS_CHANGED:
        return None
    # A reduced decode blurs the hash of a nearly empty picture.
    same = phash_distance(phash(decode(path.read_bytes()).image), shown.phash) <= _MOST_BITS_CHANGED
    return None if same else "it is not the picture that the sidecar describes"


def rivals(release: Release) -> Iterator[Finding]:
    if not release.interleaved or not release.sizes:
        return
    tally = Tally("pictures.rivals", "Each history shows a rival of the same kind for each evidence picture")
    for item in release.items:
        if release.sidecar is None:
            tally.skip()
        elif evidence_files(release, item):
            alone = lone_pictures(release, item)
            tally.add(f"{alone[0]} is the only picture of its kind" if alone else None, item.place)
    yield tally.finding()


def evidence_files(release: Release, item: AuditedItem) -> list[str]:
    """The pictures that the item's evidence facts rest on."""
    question = release.questions.get(item.id)
    wanted = {each.fact_id for each in question.evidence} if question else set()
    placed = (each for name in sorted(item.evidence_sessions) for each in release.placed.get(name, ()))
    return [each.file for each in placed if each.file and each.file in release.pictures and each.fact.id in wanted]


def lone_pictures(release: Release, item: AuditedItem) -> list[str]:
    """The evidence pictures that the text's word for them would pick out by itself."""
    subjects: dict[str | None, set[str]] = defaultdict(set)
    # The rivals of a question that carries a view of a photo are other photos of the same subject.
    by_file = item.id in release.questions and bool(release.questions[item.id].pictures)
    for session in item.sessions:
        for file in session.files:
            if picture := release.pictures.get(file):
                subjects[picture.kinds.get(session.id)].add(file if by_file else picture.entity or file)
    evidence = set(evidence_files(release, item))
    shown = ((s.id, file) for s in item.sessions if s.id in item.evidence_sessions for file in s.files)
    return [
        file for name, file in shown if file in evidence and len(subjects[release.pictures[file].kinds.get(name)]) < 2
    ]


CHECKS = (files, rivals)
