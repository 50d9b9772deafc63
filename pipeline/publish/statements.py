"""What the card, the datasheet and the Croissant file say about a dataset. Each text is written once, here."""

from collections import Counter
from collections.abc import Mapping, Sequence

from haywright.manifests.images import RENDERED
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


def statements(
    publication: Publication,
    suite: str,
    splits: Mapping[str, str],
    pictures: Sequence[Attribution],
    imported_sessions: int,
    reviewed_questions: int,
) -> dict[str, str]:
    """Return each text by name. They state only what the workspace records."""
    sources = Counter(picture.source for picture in pictures)
    origins = ", ".join(
        f"{count} {'drawn by code' if name == RENDERED else f'from the source `{name}`'}"
        for name, count in sources.most_common()
    )
    imported = (
        f" {imported_sessions} filler sessions were imported from other chat data, keep that data's terms, and may "
        "hold what real people wrote."
    ) * bool(imported_sessions)
    reach_us = f"write to {publication.contact}" if publication.contact else "open a discussion on this dataset's page"
    return {
        "description": f"A long-term-memory benchmark of {len(splits)} questions, each asked after a long, dated "
        f"history of chat sessions{' with pictures' * bool(pictures)}. It was built with Haywright by the method of "
        f"{suite_traits(suite).title}, and is not that paper's own data.",
        "splits": _splits(Counter(splits.values())),
        "collection": "Code planned each fictional persona's timeline and facts, and language models put them into "
        f"words. {f'Pictures: {origins}.' if pictures else 'There are no pictures.'}{imported}",
        "annotation": "Gold answers and evidence marks come from the plan, not from annotators. "
        f"The workspace records a reviewer's decision on {reviewed_questions} of the {len(splits)} questions.",
        "preprocessing": "Generated turns were checked against the plan and written again when they failed. Photos "
        "went through the automatic checks that the build had switched on, then were resized and stripped of metadata.",
        "uses": "Evaluating the long-term memory of long-context models, memory agents and retrievers. It is not "
        "for training: the canary string marks it so that it can be filtered out.",
        "limitations": "The dialogues are synthetic and in English, and their quality is that of the model that wrote "
        "them. Automatic checks miss some faults, so a picture or a sentence may depart from the plan. Questions "
        "about one persona share sessions, and are not independent samples.",
        "biases": "Topics and personas come from a fixed list, photos lean towards what their sources hold, and the "
        "text carries the habits of its writer, which may favour models of the same family.",
        "personal": "The personas and their documents are invented. Photos may show people that the automatic checks "
        f"missed, and the attribution names their authors.{imported}",
        "impact": "Better memory in assistants also means more kept about their users. Scores here say nothing about "
        "whether a system keeps or forgets personal data as it should.",
        "pictures": _pictures(pictures),
        "maintenance": f"To have a picture removed, {reach_us} with its file name, address or hash. It is removed "
        f"with its copies in a new version, and listed in `{REMOVED_FILE}`. If you hold a copy of this dataset, "
        "delete the files listed there; `haywright restore` does so.",
    }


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
