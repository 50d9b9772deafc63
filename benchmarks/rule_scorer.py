"""Count the scorer's false passes and false fails on the labelled answers in ``benchmarks/data``.

python benchmarks/rule_scorer.py [FILE ...] [--judge MODEL --judge-base-url URL] [--quiet]
"""

import argparse
import json
import tempfile
from collections.abc import Iterator
from pathlib import Path

from haywright.common.userfiles import read_yaml
from haywright.evaluation.cache import Cache
from haywright.evaluation.config import EvalConfig, load_config
from haywright.evaluation.rows import Prediction, Scored
from haywright.evaluation.scoring import score_all

_PATIENCE_S = 7200


def labelled(path: Path) -> Iterator[Prediction]:
    """Each answer as a row, whose `run` is its label."""
    for case in read_yaml(path):
        known = {key: case[key] for key in ("question", "form", "options", "rivals") if key in case}
        for label in ("right", "wrong"):
            for answer in map(str, case[label]):
                yield Prediction(run=label, dataset="", question_id="", gold=case["gold"], prediction=answer, **known)


def report(title: str, rows: list[Scored], quiet: bool) -> None:
    right, wrong = ([row.score for row in rows if row.run == label] for label in ("right", "wrong"))
    decided, judged = (
        sum(row.score is not None for row in rows),
        sum(row.scorer not in ("rule", "unsure") for row in rows),
    )
    print(
        f"{title}: decides {decided} of {len(rows)} ({judged} by the judge), "
        f"passes {wrong.count(1)} of {len(wrong)} wrong answers, fails {right.count(0)} of {len(right)} right ones"
    )
    for row in rows:
        if not quiet and row.score == (row.run == "wrong"):
            mistake = "pass" if row.score else "fail"
            print(f"  false {mistake} ({row.scorer}), {row.form}: {json.dumps(row.prediction, ensure_ascii=False)}")


def main() -> None:
    """Print the counts for each file, and every disagreement."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--judge", help="also score with this model as judge")
    parser.add_argument("--judge-base-url", help="its OpenAI-compatible endpoint")
    parser.add_argument("--api-key-env", help="the environment variable that holds the endpoint's key")
    parser.add_argument(
        "--quiet", action="store_true", help="print only the counts, so that a held-out set stays unseen"
    )
    given = parser.parse_args()
    configs = {"rules": EvalConfig()}
    if given.judge:
        endpoint = {"base_url": given.judge_base_url, "api_key_env": given.api_key_env, "concurrency": 200}
        patient = endpoint | {"timeout_s": _PATIENCE_S, "outage_s": _PATIENCE_S} if given.judge_base_url else {}
        configs[f"rules and {given.judge}"] = load_config(None, {"judge": {"model": given.judge} | patient})
    with tempfile.TemporaryDirectory() as scratch, Cache.open(Path(scratch)) as cache:
        for path in given.files or sorted((Path(__file__).parent / "data").glob("answers_*.yaml")):
            for name, config in configs.items():
                report(f"{path.name}, {name}", score_all(list(labelled(path)), config, cache), given.quiet)


if __name__ == "__main__":
    main()
