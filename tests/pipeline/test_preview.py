import html
from unittest import mock

from haywright.manifests.store import Store
from haywright.manifests.tables import PLANNED_QUESTIONS
from haywright.pipeline.preview import preview
from tests.doubles.chat import ScriptedChat
from tests.doubles.workspace import OVERRIDES, inline_workers, write_photos


def test_a_preview_shows_the_plan_as_text_and_calls_no_model(tmp_path):
    write_photos(tmp_path / "photos", per_entity=1)
    (tmp_path / "personas.csv").write_text("name,age,occupation,city\nAda <b>Okoro,40,nurse,Leeds\n")
    own = {"crawl.folder": str(tmp_path / "photos"), "pack": str(tmp_path / "personas.csv"), "plan.questions": 6}
    paid = {"judge": "writer", "vision": "writer", "topics.subtopics": 3, "screen.captions": True}
    with inline_workers(), mock.patch.object(ScriptedChat, "generate") as model:
        page = preview("sample", tmp_path / "p.html", items=4, overrides=OVERRIDES | own | paid, quiet=True).read_text()
    planned = [q for q in Store(tmp_path / "p-workspace").read(PLANNED_QUESTIONS) if f'id="{q.id}"' in page]
    assert not model.called and len({question.subtype for question in planned}) == 4
    assert all(question.text in html.unescape(page) for question in planned)
    assert "data:image/jpeg" in page and "Ada &lt;b&gt;Okoro" in page
