"""A small model's turns are the plan's own words. If those failed a check, no retry could save the session."""

from haywright.manifests.images import Rendering
from haywright.manifests.tables import IMAGES, RENDERINGS, SCRIPTS, SESSIONS, SLOTS
from haywright.models.embedder import EmbedderSettings
from haywright.models.tokens import TokenSettings
from haywright.pipeline import load_config
from haywright.stages.abstract import Abstract
from haywright.stages.dialogue import Dialogue
from tests.doubles import embedder
from tests.doubles.chat import scripted
from tests.support.plans import planned


def refused_turns(folder, seed, exchanges, personas):
    """Write every planned chat of some lives, and return the planned turns that failed, with the reasons."""
    writer, words = scripted(strong=False), load_config("sample").dialogue
    context = planned(folder, seed=seed, questions=36 * personas, exchanges=exchanges, dialogue=words)
    context.run(Abstract(writer=writer))
    size = {"width": 800, "height": 600}
    context.write(IMAGES, [image.replace(**size) for image in context.read(IMAGES)])
    drawn = {"source": "rendered", "entity": None, "sha256": "0" * 64, "template": "any", **size}
    context.write(RENDERINGS, [Rendering(id=slot.id, slot_id=slot.id, **drawn) for slot in context.read(SLOTS)])
    scripts = [script.replace(spare_rank=None) for script in context.read(SCRIPTS) if script.turns[0].request]
    context.write(SCRIPTS, scripts)
    fixed = {turn.id for script in scripts for turn in script.turns if turn.request or turn.must_say}
    hashing = EmbedderSettings(backend=embedder.BACKEND)
    sessions = context.run(Dialogue(seed, [1], None, writer, None, None, hashing, TokenSettings(), words)).read(
        SESSIONS
    )
    assert len(fixed) > 200 * personas
    turns = (turn for session in sessions for turn in session.turns if turn.id in fixed)
    return {(turn.text, found.detail) for turn in turns for found in turn.verdicts if found.outcome == "fail"}


def test_the_arcs_own_words_pass_every_check(tmp_path):
    assert refused_turns(tmp_path, seed=0, exchanges=2, personas=3) == set()
