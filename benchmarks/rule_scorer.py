"""Count the rule scorer's false passes and false fails on the labelled answers in ``benchmarks/data``."""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path

import yaml

from haywright.questions.matching import match


def verdicts(path: Path) -> Iterator[tuple[str, str, bool, bool]]:
    """Yield each answer's form and text, whether it is labelled right, and whether the rules pass it."""
    for case in yaml.safe_load(path.read_text(encoding="utf-8")):
        known = {key: case[key] for key in ("question", "options", "rivals") if key in case}
        for label in ("right", "wrong"):
            for answer in map(str, case[label]):
                yield case["form"], answer, label == "right", match(case["form"], answer, case["gold"], **known) == 1


def main() -> None:
    """Print the counts for each file, and every disagreement."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path)
    for path in parser.parse_args().files or sorted((Path(__file__).parent / "data").glob("answers_*.yaml")):
        rows = list(verdicts(path))
        on_right = [passed for _, _, right, passed in rows if right]
        on_wrong = [passed for _, _, right, passed in rows if not right]
        print(
            f"{path.name}: passes {sum(on_wrong)} of {len(on_wrong)} wrong answers, "
            f"fails {on_right.count(False)} of {len(on_right)} right ones"
        )
        for form, answer, right, passed in rows:
            if right != passed:
                print(f"  false {'pass' if passed else 'fail'}, {form}: {json.dumps(answer, ensure_ascii=False)}")


if __name__ == "__main__":
    main()
