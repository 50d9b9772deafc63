"""The `render` stage: draws each planned document, and records where every field is."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path

from pydantic import Field

from haywright.common.keys import content_key
from haywright.common.settings import Settings
from haywright.common.validation import suggest
from haywright.manifests.documents import DocumentSpec
from haywright.manifests.images import RENDERED, Region, Rendering
from haywright.manifests.plans import Slot
from haywright.manifests.records import Record
from haywright.manifests.tables import RENDERINGS, SLOTS, TOMBSTONES
from haywright.manifests.takedowns import Bans
from haywright.models.decode import encode_jpeg, phash
from haywright.models.tokens import TokenSettings
from haywright.ontology import Template, load_pack
from haywright.ontology.records import PLACEHOLDER
from haywright.stages.base import Context, Failure, Resources, Services, Stage, Worker
from haywright.stages.pins import pinned_rows
from haywright.stages.render.documents import draw_document
from haywright.stages.render.sheet import Drawing, UndrawableError

# The size of type, in released pixels, below which OCR and vision models begin to misread digits.
_SMALLEST_LEGIBLE = 9.0


class RenderSettings(Settings):
    """How documents look."""

    wear: float = Field(
        default=1.0, ge=0, le=1, description="How faded, folded and stained paper may be; 0 is pristine."
    )


@dataclass(frozen=True)
class Order:
    """One document to draw."""

    spec: DocumentSpec
    template: Template | None
    look: str  # seeds the layout, the type and the wear


class Drawn(Record):
    sha256: str
    phash: str
    width: int
    height: int
    regions: list[Region]
    smallest_print: float | None = None  # of a dense picture's planned fields, in pixels


@dataclass(frozen=True)
class DrawDocuments(Worker[Order, Drawn]):
    """Draws documents into the blob store."""

    name = "render"
    result = Drawn

    wear: float
    again: str = ""
    """Any new text makes stored results count for nothing."""

    def resources(self) -> Resources:
        return Resources(batch_size=16)

    def process(self, items: Sequence[Order], loaded: Services) -> list[Drawn | Failure]:
        return [self._draw(order, loaded) for order in items]

    def _draw(self, order: Order, services: Services) -> Drawn | Failure:
        from haywright.stages.render.dense import draw_picture  # OpenCV is slow to import

        spec = order.spec
        try:
            drawing = draw_picture(spec, order.look, self.wear) if spec.design else self._document(order)
        except UndrawableError as error:
            return Failure(reason="undrawable", detail=str(error))
        image = drawing.image
        return Drawn(
            sha256=services.blobs.put(encode_jpeg(image)),
            phash=phash(image),
            width=image.width,
            height=image.height,
            regions=drawing.placed(spec),
            smallest_print=drawing.smallest_print,
        )

    def _document(self, order: Order) -> Drawing:
        spec = order.spec
        texts = {part.name: part.text for part in spec.fields}
        shown = _with_title(texts, spec, order.template)
        labels = {part.name: part.label for part in spec.fields}
        drawing = draw_document(
            spec.template, shown, order.look, labels=labels, template=order.template, wear=self.wear
        )
        boxes = {name: drawing.regions.get(name if name in shown else "title") for name in texts}
        return Drawing(drawing.image, {name: box for name, box in boxes.items() if box})


def _with_title(texts: dict[str, str], spec: DocumentSpec, template: Template | None) -> dict[str, str]:
    """Add the title as a field. A field that repeats it gives way, unless a template has its own place for that one."""
    if not spec.title or "title" in texts or (spec.template == "clock" and not template):
        return texts
    layout = " ".join((template.title, *template.lines)) if template else ""
    repeated = next((name for name, text in texts.items() if text == spec.title), None)
    if f"{{{repeated}}}" in layout and "{title}" not in layout:
        return texts
    kept = {name: text for name, text in texts.items() if name != repeated or f"{{{name}}}" in layout}
    return {"title": spec.title, **kept}


@dataclass(frozen=True, kw_only=True)
class Render(Stage):
    """Draws the planned documents and dense pictures, and rejects one that its released size makes illegible."""

    name = "render"
    version = 2
    inputs = (SLOTS, TOMBSTONES)
    outputs = (RENDERINGS,)

    seed: int = 0
    pack: Path | None = None
    render: RenderSettings = field(default_factory=RenderSettings)
    tokens: TokenSettings = field(default_factory=TokenSettings)

    def check(self) -> None:
        load_pack(self.pack)

    def run(self, context: Context) -> None:
        templates = load_pack(self.pack).documents
        bans = Bans(context.read(TOMBSTONES))
        planned = [(slot, slot.document) for slot in context.read(SLOTS) if slot.kept and slot.document]
        pinned = pinned_rows(context, RENDERINGS, SLOTS, ("seed", "render", "pack.documents", "pack.pictures"))
        # Whether a dense picture is legible depends on the released size, so it is judged again.
        resized = {slot.id for slot, spec in planned if spec.design} if context.changed("tokens") else set()
        usable = {None, *(context.blobs.originals() - set(bans.hashes))}
        rows: dict[str, Rendering] = {
            name: row for name, row in pinned.items() if name not in resized and row.sha256 in usable
        }
        waiting, attempt = [(slot, spec) for slot, spec in planned if slot.id not in rows], 0
        # A document that was taken down is drawn again with another look.
        while waiting:
            orders = [
                Order(
                    spec,
                    None if spec.design else templates.get(spec.template),
                    content_key(self.seed, slot.id, attempt),
                )
                for slot, spec in waiting
            ]
            for (slot, spec), result in zip(waiting, self._drawn(context, orders, bans), strict=True):
                rows[slot.id] = self._row(slot, spec, result)
            waiting = [(slot, spec) for slot, spec in waiting if bans.has_hash(rows[slot.id].sha256 or "")]
            attempt += 1
        if undrawn := [row for row in rows.values() if not row.kept]:
            context.note(
                f"{len(undrawn)} documents were not drawn. The first, a {undrawn[0].template}: {undrawn[0].detail}"
            )
        for kind, template in templates.items():
            self._note_unplanned_fields(context, kind, template, [spec for _, spec in planned if spec.template == kind])
        context.write(RENDERINGS, (rows[slot.id] for slot, _ in planned))

    def _drawn(self, context: Context, orders: Sequence[Order], bans: Bans) -> list[Drawn | Failure]:
        """The stored results, but for those whose file was lost, which are drawn again."""
        results = list(context.map(DrawDocuments(self.render.wear), orders))
        accounted = context.blobs.originals() | set(bans.hashes)
        if lost := [n for n, each in enumerate(results) if isinstance(each, Drawn) and each.sha256 not in accounted]:
            worker = DrawDocuments(self.render.wear, again=datetime.now(UTC).isoformat())
            for n, result in zip(lost, context.map(worker, [orders[n] for n in lost]), strict=True):
                results[n] = result
        return results

    def _note_unplanned_fields(
        self, context: Context, kind: str, template: Template, specs: Sequence[DocumentSpec]
    ) -> None:
        known = {"title", *(part.name for spec in specs for part in spec.fields)}
        placed = set(PLACEHOLDER.findall(" ".join((template.title, *template.lines))))
        for name in sorted(placed - known) if specs else ():
            context.note(f"{self.pack}, documents: no planned {kind} has the field {{{name}}}. {suggest(name, known)}")

    def _row(self, slot: Slot, spec: DocumentSpec, result: Drawn | Failure) -> Rendering:
        row = Rendering(id=slot.id, slot_id=slot.id, entity=None, source=RENDERED, template=spec.template)
        if isinstance(result, Failure):
            row = row.replace(detail=result.detail)
            return row.rejected(result.reason) if result.reason == "undrawable" else row.failed(result.reason)
        drawn = dict(result)
        smallest = drawn.pop("smallest_print")
        row = row.replace(license="CC0 1.0", dense=bool(spec.design), **drawn)
        scale = self.tokens.released_size(result.width, result.height)[1] / result.height
        if smallest and smallest * scale < _SMALLEST_LEGIBLE:
            detail = (
                f"its smallest print would be released {smallest * scale:.1f} pixels high; raise tokens.image_tokens"
            )
            return row.replace(detail=detail).rejected("too_dense")
        return row
