"""Credits each released picture, and decides whether its pixels may be published."""

from collections.abc import Mapping, Sequence

from haywright.manifests.images import RENDERED, Image
from haywright.manifests.store import Store
from haywright.manifests.tables import IMAGES, QUESTIONS, RELEASED_IMAGES, RENDERINGS
from haywright.pipeline.publish.layout import PictureLayout
from haywright.pipeline.publish.rows import Attribution
from haywright.pipeline.publish.versions import Publication
from haywright.stages.crawl.licenses import OPEN_FAMILIES, license_family


class Credits:
    """The release's picture files, each with the sighting that it was made from."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._files = {image.file: image for image in store.read_released(RELEASED_IMAGES) if image.kept}
        rows: list[Image] = [*store.read_released(IMAGES), *store.read_released(RENDERINGS)]
        # The same bytes may have been seen under several licences: that of the kept sighting is the one relied on.
        self._sightings = {row.sha256: row for row in sorted(rows, key=lambda row: row.kept)}
        self.layout = PictureLayout.fitting(len(self._files))

    @property
    def photo_of(self) -> dict[str, str]:
        """The photograph that each file shows. Copies and views of one photograph count as one."""
        return {file: self._sightings[i.sha256].duplicate_group or i.sha256 for file, i in self._files.items()}

    def attributions(
        self, publication: Publication, question_files: Mapping[str, Sequence[str]], all_pixels: bool
    ) -> list[Attribution]:
        """`question_files` has the files that each question carries."""
        views = {
            file: picture.model_dump_json()
            for question in self._store.read_released(QUESTIONS)
            for file, picture in zip(question_files.get(question.id, ()), question.pictures, strict=False)
        }
        pictures = []
        for file, image in sorted(self._files.items()):
            row = self._sightings[image.sha256]
            if row.source == RENDERED:
                row = row.replace(license=publication.license, license_url=publication.license_url)
            shareable = all_pixels or row.source == RENDERED or license_family(row.license) in OPEN_FAMILIES
            pictures.append(
                Attribution(
                    **row.model_dump(include={"source", "source_url", "page_url", "author", "license", "license_url"}),
                    **image.model_dump(include={"sha256", "released_sha256", "width", "height"}),
                    file=self.layout.path(file),
                    title=row.source_caption,
                    withheld=not shareable,
                    view=views.get(file),
                )
            )
        return pictures
