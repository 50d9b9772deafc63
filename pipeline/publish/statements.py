"""What the card, the datasheet and the Croissant file say about a dataset. Each text is written once, here."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence

from haywright.manifests.images import RENDERED
from haywright.manifests.release import SHORTEST_LENGTH, ReleaseIndex
from haywright.pipeline.publish.provenance import Provenance
from haywright.pipeline.publish.rows import REMOVED_FILE, Attribution
from haywright.pipeline.publish.versions import Publication
from haywright.questions.suite import suite_traits

RAI_FIELDS = {
    "collection": "rai:dataCollection",
    "annotation": "rai:dataAnnotationProtocol",
    "preprocessing": "rai:dataPreprocessingProtocol",
    "uses": "rai:dataUseCases",
    "limitations": "rai:dataLimitations",
    "biases": "rai:dataBiases",
    "personal": "rai:personalSensitiveInformation",
    "impact": "rai:dataSocialImpact",
    "maintenance": "rai:dataReleaseMaintenancePlan",
}
_SHARED = (
    "At each length, the questions with one `conversation_id` share one history, and each holds it up to its own date. "
    f"So a system can be fed each session once. A question is in no length below its label `{SHORTEST_LENGTH}`."
)


def statements(
    publication: Publication,
    index: ReleaseIndex,
    splits: Mapping[str, str],
    pictures: Sequence[Attribution],
    made: Provenance,
) -> dict[str, str]:
    """Return each text by name. They state only what the workspace records."""
    sources = Counter(picture.source for picture in pictures)
    origins = ", ".join(
        f"{count} {'drawn by code' if name == RENDERED else f'from the source `{name}`'}"
        for name, count in sources.most_common()
    )
    imported = (
        f" {made.imported_sessions} filler sessions were imported from other chat data, keep that data's terms, and "
        "may hold what real people wrote."
    ) * bool(made.imported_sessions)
    read_by_model = (
        "Some rest on what a vision model read in a photo, twice and independently; these carry the label "
        f"`answer_source: read_by_model` ({made.answers_read_by_model} of {len(splits)}). "
    ) * bool(made.answers_read_by_model)
    has_photos = bool(sources.keys() - {RENDERED})
    reach_us = f"write to {publication.contact}" if publication.contact else "open a discussion on this dataset's page"
    return {
        "description": f"A long-term-memory benchmark of {len(splits)} questions, each asked after a long, dated "
        f"history of chat sessions{' with pictures' * bool(pictures)}. It was built with Haywright by the method of "
        f"{suite_traits(index.suite).title}, and is not that paper's own data.",
        "domain": _domain(made),
        "shared": _SHARED if index.rules.get("shared") else "",
        "splits": _splits(Counter(splits.values())),
        "collection": "Code planned each fictional persona's timeline and facts, and language models put them into "
        f"words. {f'Pictures: {origins}.' if pictures else 'There are no pictures.'}{imported}",
        "annotation": "Gold answers and evidence marks come from the plan, not from annotators. "
        + read_by_model
        + f"The workspace records a reviewer's decision on {made.reviewed_questions} of the {len(splits)} questions.",
        "preprocessing": "Generated turns were checked against the plan and written again when they failed. "
        + "Photos were screened automatically, resized and stripped of metadata. " * has_photos
        + _checks_not_run(made, has_photos),
        "uses": "Evaluating the long-term memory of long-context models, memory agents and retrievers. It is not "
        "for training: the canary string marks it so that it can be filtered out.",
        "limitations": "The dialogues are synthetic and in English, and their quality is that of the model that wrote "
        "them. Automatic checks miss some faults, so a picture or a sentence may depart from the plan. Questions "
        "about one persona share sessions, and are not independent samples.",
        "biases": "Topics, stories and personas come from a fixed list, photos lean towards what their sources hold, "
        "and the text carries the habits of its writer, which may favour models of the same family.",
        "personal": "The personas and their documents are invented. Photos may show people that the automatic checks "
        f"missed, and the attribution names their authors.{imported}",
        "impact": "Better memory in assistants also means more kept about their users. Scores here say nothing about "
        "whether a system keeps or forgets personal data as it should.",
        "checks_not_run": _checks_not_run(made, has_photos),
        "license": f"The questions, the generated text and the drawn documents are under "
        f"[{plain(publication.license)}]({publication.license_url}).",
        "pictures": _pictures(pictures),
        "maintenance": f"To have a picture removed, {reach_us} with its file name, address or hash. It is removed "
        f"with its copies in a new version, and listed in `{REMOVED_FILE}`. If you hold a copy of this dataset, "
        "delete the files listed there; `haywright restore` does so.",
    }


def plain(text: str) -> str:
    """A user's or a model's words, which Markdown will show as they are."""
    return re.sub(r"([\\`*_\[\]<>|&#!])", r"\\\1", " ".join(text.split()))


def _domain(made: Provenance) -> str:
    domain = f"that of the pack {plain(made.pack)}" if made.pack else "Haywright's built-in one"
    return f"The domain is {domain}. The commonest topics of its chats are: {'; '.join(map(plain, made.topics))}."


def _checks_not_run(made: Provenance, has_photos: bool) -> str:
    skipped = [f"`{check.name}` ({check.not_run} {check.subject})" for check in made.checks if check.not_run]
    text = f"These checks were not run: {', '.join(skipped)}." if skipped else "Every check of the text was run."
    if has_photos and made.photo_checks_off:
        text += f" These checks of photos were switched off: `{'`, `'.join(made.photo_checks_off)}`."
    return text


def _splits(counts: Counter[str]) -> str:
    if not counts["dev"]:
        return "There is no dev split: the questions share too many personas or photos for one to be set apart."
    overlap = f" The {counts['overlap']} questions in `overlap` share a persona with dev and a photo with test."
    return "The dev and test splits share no persona and no photo." + overlap * bool(counts["overlap"])


def _pictures(pictures: Sequence[Attribution]) -> str:
    if not pictures:
        return "There are no pictures."
    text = (
        "Each photo stays under its own licence. `ATTRIBUTION.csv` and `images.parquet` give its author, source and "
        "licence as the source stated them, unverified. All were resized and re-encoded."
    )
    if withheld := sum(picture.withheld for picture in pictures):
        text += (
            f" {withheld} have no known licence to redistribute them and are given only as an address and a hash. "
            "`haywright restore` fetches and verifies them; do that before you evaluate."
        )
    if any(picture.source == "openverse" for picture in pictures):
        text += " Made using Openverse, and not endorsed or certified by Openverse."
    return text
