"""What packs of each kind give a plan."""

import re
import shutil
from collections import defaultdict
from pathlib import Path

import pytest

from haywright.common.errors import InputError
from haywright.manifests.tables import FACTS, OUTLINES, SLOTS
from haywright.ontology import load_pack
from haywright.questions.gallery import Gallery
from haywright.questions.registry import solve
from haywright.suites.memlens import try_arc
from haywright.suites.memlens.pins import YEARS
from haywright.suites.memlens.subtypes import SUBTYPES
from haywright.suites.memlens.trial import imagined
from tests.support.plans import asked, plan_stage, planned, words_of

ROOT = Path(__file__).parents[3]
CHOIR = re.search(r"```yaml\n(.*?)```", (ROOT / "docs/lives.md").read_text("utf-8"), re.S)[1]
TRIP_AND_LODGERS = """\
lodgers:
  weeks: 52
  occasions:
    stays:
      names: "{a_name}"
      called: "{name}'s stay"
      least: 5
      says: "{name} moved into the spare room {when}."
      ends: {says: "{name} left {when}.", asks: "Which was longer, {first} or {second}?", chats: [cleaning a room]}
      chats: [house rules]
long trip:
  weeks: 10
  away: [1, 9]
  occasions:
    stops: {weeks: [1, 9], names: "{a_town}", called: "{name}", says: "I reached {name} {when}.", chats: [packing]}
"""


def pack_of(tmp_path, **files):
    (folder := tmp_path / "pack").mkdir()
    for name, text in files.items():
        (folder / name.replace("_", ".")).write_text(text)
    return folder


def series_of(question):
    return question.query["predicate"].partition(":")[0]


def test_every_built_in_arc_can_be_told_and_asked_about():
    pack = load_pack()
    stories = [arc for arc in pack.built_in_arcs if arc.series]
    assert len(stories) >= 40 and len({arc.area for arc in stories}) >= 12
    gallery = Gallery(*imagined(pack), pack)
    assert [arc.name for arc in stories if not try_arc(arc, pack, gallery)] == []


def test_the_manuals_arc_gives_its_subtypes_and_ours_give_only_the_others(tmp_path):
    plan = planned(tmp_path, pack_of(tmp_path, arcs_yaml=CHOIR), questions=10)
    own = {question.subtype for question in asked(plan) if series_of(question).startswith("joining a choir/")}
    assert own >= {"entity", "knowledge_update", "order_ranking"}
    assert {question.subtype for question in asked(plan)} == set(SUBTYPES)
    assert all("choir" in series_of(q) for q in asked(plan) if q.subtype in ("knowledge_update", "order_ranking"))


def test_nothing_happens_or_runs_on_at_home_during_a_trip(tmp_path):
    pack = pack_of(tmp_path, arcs_yaml=TRIP_AND_LODGERS)
    years = planned(tmp_path, pack, questions=8, personas=4, mix={"duration_comparison": 1}).read(YEARS)
    assert len(years) == 4
    for year in years:
        (away,), stays = year.away, defaultdict(list)
        for fact in (fact for fact in year.facts if fact.value_type == "date" and "lodgers" in fact.predicate):
            stays[fact.subject].append(fact.value)
        assert len(stays) >= 2
        assert all(last < str(away.first) or first > str(away.last) for first, last in map(sorted, stays.values()))


def test_a_pack_of_the_first_release_gives_every_subtype_from_its_own_entries(tmp_path):
    pack = shutil.copytree(ROOT / "tests/fixtures/pack_v1", tmp_path / "pack")
    plan = planned(tmp_path, pack, questions=36)
    assert not plan.shortfalls and {question.subtype for question in asked(plan)} == set(SUBTYPES)
    assert all(solve(q, [f for f in plan.read(FACTS) if f.persona_id == q.persona_id]) == q.answer for q in asked(plan))
    offered = [question for year in plan.read(YEARS) for question in year.questions if not question.pictures]
    entries = [arc for arc in load_pack(pack).attribute_arcs if arc.series]
    assert {series_of(question).partition("/")[0] for question in offered} <= {arc.name for arc in entries}
    assert len(entries) == 23 and all(try_arc(arc, load_pack(pack)) for arc in entries)
    assert any(re.fullmatch(r"Which bin holds the spares for the [\w ]+\?", question.text) for question in offered)
    (note,) = plan.notes
    assert "keepsakes.kits.printed" in note and "no effect" in note


def test_entities_alone_give_only_questions_about_them(tmp_path):
    birds = ["hornbill", "sunbird", "weaver", "roller", "bustard", "bee-eater", "turaco", "ibis", "stork", "crane"]
    pack = pack_of(tmp_path, entities_csv="name,category\n" + "".join(f"{name},bird\n" for name in birds))
    plan = planned(tmp_path, pack, questions=20)
    assert not plan.shortfalls and {question.subtype for question in asked(plan)} == set(SUBTYPES)
    shown = {slot.session_id: slot.entity for slot in plan.read(SLOTS)}
    assert set(shown.values()) <= set(birds)
    for question in asked(plan):
        assert shown.keys() & {*question.evidence_session_ids, *question.distractor_session_ids}, question.text
    assert not any("receipt" in words_of(each) for each in plan.read(OUTLINES) if each.id in shown)


def test_named_kinds_come_before_any_other(tmp_path):
    badge = "      photos: [bird, any]\n      shows: Their badge is {thing}.\n      facts:\n"
    pack = pack_of(tmp_path, arcs_yaml=CHOIR.replace("      facts:\n", badge))
    (year,) = planned(tmp_path, pack, questions=1, personas=1, mix={"entity": 1}).read(YEARS)
    badges = {fact.entity for fact in year.facts if fact.predicate == "joining a choir/tryouts:shows"}
    assert {load_pack().find(name).category for name in badges} == {"bird"}


def test_an_arc_is_read_as_people_save_it(tmp_path):
    typed = CHOIR.replace("  weeks: 20\n", "  weeks: '20'\n  needs: No Pet\n  seasons: [Spring, AUTUMN]\n")
    (path := tmp_path / "Arcs.YML").write_bytes(typed.replace("\n", "\r\n").encode("utf-8-sig"))
    (arc,) = load_pack(path).arcs
    assert (arc.weeks, arc.needs, arc.seasons) == (20, ("no pet",), ("spring", "autumn"))
    assert arc.occasions["tryouts"].chats[0].messages[1] == "What should I bring?"


def test_a_misspelt_category_is_noted(tmp_path):
    entry = "events: {cross: {applies_to: [brigde], did: 'crossed {entity}', do: 'cross {entity}'}}"
    plan = planned(tmp_path, pack_of(tmp_path, attributes_yaml=entry), questions=1)
    assert any("no category 'brigde'. Did you mean 'bridge'" in note for note in plan.notes)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("They charge {value}", "They charge a lot", r"tryouts.facts.fee.says: .* must hold \{value\}"),
        ("{cousin} wants", "{cuosin} wants", "Did you mean 'cousin'"),
        ("{cousin} wants", "{partner} wants", "Add partner to `needs`"),
        ("weeks: [8, 20]", "weeks: [8, 30]", "solo.weeks runs past the arc's 20 weeks"),
        ("      recap:", "      recapp:", "recapp: unknown key. Did you mean occasions.tryouts.recap"),
        ('names: "{a_street} Singers"', "names:", "tryouts.names: it is empty. Fill it in"),
        ("money 40-120", "forty pounds", "has the one value 'forty pounds', which leaves no rival"),
        ("      facts:\n", "      picture: {kind: menue}\n      shows: Look.\n      facts:\n", "Did you mean 'menu'"),
    ],
)
def test_a_faulty_arc_stops_the_build_with_its_file_name_and_cure(tmp_path, old, new, message):
    assert old in CHOIR
    pack = pack_of(tmp_path, arcs_yaml=CHOIR.replace(old, new))
    with pytest.raises(InputError, match=f"(?s)arcs.yaml, arc 'joining a choir'.*{message}"):
        plan_stage(pack=pack).check()
