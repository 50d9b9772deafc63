import io
from datetime import UTC, datetime
from pathlib import Path

from PIL import Image

from haywright.manifests.documents import DocumentField, DocumentSpec
from haywright.manifests.images import Tombstone
from haywright.manifests.plans import Slot
from haywright.manifests.tables import RENDERINGS, SLOTS, TOMBSTONES
from haywright.stages.render import Render
from tests.support import MemoryContext


def slot(id, template, title="Lumen", **texts):
    fields = [DocumentField(name=name, label=name.title(), text=text) for name, text in texts.items()]
    return Slot(
        id=id, persona_id="p", session_id="s", document=DocumentSpec(template=template, title=title, fields=fields)
    )


def rendered(context, *slots, pack=None):
    context.write(SLOTS, slots)
    return context.run(Render(pack=pack)).read(RENDERINGS)


def test_documents_are_stored_with_a_region_for_each_field_and_photos_are_passed_over(tmp_path):
    context = MemoryContext(tmp_path)
    photo = Slot(id="photo", persona_id="p", session_id="s", entity="owl", sha256="0" * 64)
    receipt, clock = rendered(
        context, slot("a", "receipt", shop="Lumen", total="$4.20"), photo, slot("b", "clock", time="09:15")
    )
    assert [(region.field, region.text) for region in receipt.regions] == [("shop", "Lumen"), ("total", "$4.20")]
    assert (clock.slot_id, clock.source, clock.regions[0].text) == ("b", "rendered", "09:15")
    assert Image.open(io.BytesIO(context.blobs.get(receipt.sha256))).size == (receipt.width, receipt.height)


def test_an_undrawable_document_costs_one_row(tmp_path):
    context = MemoryContext(tmp_path)
    bad, good = rendered(context, slot("a", "invoice", total="$1"), slot("b", "ticket", seat="4A"))
    assert (bad.reasons, bad.sha256, good.kept) == (["undrawable"], None, True)
    assert "documents.yaml" in context.notes[0]


def test_a_packs_template_redraws_only_its_own_kind(tmp_path):
    context, slots = MemoryContext(tmp_path), (slot("a", "receipt", total="$4.20"), slot("b", "clock", time="09:15"))
    before = rendered(context, *slots)
    after = rendered(context, *slots, pack=Path(__file__).parents[3] / "examples" / "plant_maintenance")
    assert before[0].sha256 != after[0].sha256
    assert [region.field for region in after[0].regions] == ["total"]
    assert context.computed["render"] == 3


def test_a_field_that_no_planned_document_has_is_noted(tmp_path):
    pack = tmp_path / "documents.yaml"
    pack.write_text("receipt: {title: '{title}', lines: ['Due | {totl}', '{item}']}\nticket: {title: '{seat}'}\n")
    context = MemoryContext(tmp_path / "run")
    rendered(context, slot("a", "receipt", total="$4.20"), slot("b", "receipt", item="Tea"), pack=pack)
    assert context.notes == [f"{pack}, documents: no planned receipt has the field {{totl}}. Did you mean 'total'?"]


def test_a_document_that_was_taken_down_gets_another_look(tmp_path):
    context, slots = MemoryContext(tmp_path), (slot("a", "receipt", total="$4.20"), slot("b", "ticket", seat="4A"))
    gone, other = rendered(context, *slots)
    context.write(TOMBSTONES, [Tombstone(sha256=gone.sha256, takedown_id="t", reason="r", taken_at=datetime.now(UTC))])
    context.blobs.remove(gone.sha256)
    redrawn, same = rendered(context, *slots)
    assert same == other
    assert context.blobs.has(redrawn.sha256)
    assert not context.blobs.has(gone.sha256)
