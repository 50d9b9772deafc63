import pytest

from tests.support.plans import ontology_entities, photographed, plan_stage


@pytest.fixture(scope="session")
def plan(tmp_path_factory):
    """One plan of several lives, which no test changes."""
    return photographed(tmp_path_factory.mktemp("plan"), ontology_entities(2), 3).run(plan_stage(questions=200))
