from hypothesis import given, settings
from hypothesis import strategies as st

from haywright.pipeline.publish.splits import Footprint, assign_splits


def footprints(rows):
    return {
        f"q{number}": Footprint(str(persona), frozenset(map(str, photos)))
        for number, (persona, photos) in enumerate(rows)
    }


@settings(derandomize=True, max_examples=100, database=None)
@given(st.lists(st.tuples(st.integers(0, 6), st.sets(st.integers(0, 30), max_size=3)), max_size=25))
def test_dev_and_test_share_no_persona_or_photo(rows):
    questions = footprints(rows)
    splits = assign_splits(questions)
    assert splits.keys() == questions.keys()
    dev, test = ([questions[name] for name in splits if splits[name] == side] for side in ("dev", "test"))
    assert not any(ours.persona == theirs.persona or ours.photos & theirs.photos for ours in dev for theirs in test)
    assert len(dev) <= len(test)


def test_dev_is_a_fifth_and_stays_put_as_the_dataset_grows():
    questions = footprints([(persona, [persona]) for persona in range(10) for _ in range(3)])
    dev = {name for name, split in assign_splits(questions).items() if split == "dev"}
    assert len(dev) == 6
    grown = footprints([(persona, [persona]) for persona in range(14) for _ in range(3)])
    again = assign_splits(grown, {questions[name].persona for name in dev})
    assert {name for name, split in again.items() if split == "dev"} == dev


def test_questions_that_link_the_sides_are_set_apart():
    rows = [(persona, [photo]) for persona in range(5) for photo in ("shared", persona)]
    assert sorted(assign_splits(footprints(rows)).values()) == ["dev", "overlap"] + ["test"] * 8
    assert set(assign_splits(footprints([(persona, ["shared"]) for persona in range(5)])).values()) == {"test"}


def test_one_shared_photo_costs_one_question_not_the_split():
    rows = [(persona, ["few" if persona % 5 == 0 else "many"]) for persona in range(10) for _ in range(3)]
    splits = assign_splits(footprints([*rows, (0, ["many"])]))
    assert sorted(splits.values()) == ["dev"] * 6 + ["overlap"] + ["test"] * 24
