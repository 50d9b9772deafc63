"""Precision and recall of each turn check, on the model-labelled turns in data/turn_checks.jsonl.

A turn's `faults` are the checks that it ought to fail. No judge is used, so `ambiguity` and `fidelity` are
measured on their rules alone.

    python benchmarks/turn_checks.py [--embedder NAME] [--threshold 0.25] [--mistakes]
"""

import argparse
import json
from pathlib import Path

from haywright.models.embedder import EmbedderSettings, open_embedder
from haywright.validators.turns import CHECKS, TurnRules, ambiguity, fidelity, form, leakage
from haywright.validators.turns.chain import SEMANTIC_THRESHOLD

TURNS = Path(__file__).parent / "data" / "turn_checks.jsonl"


def failed_checks(text, rules, embedder, threshold):
    """Every check runs, where the chain would stop at the first failure."""
    verdicts = (
        form.check_length(text, rules),
        form.check_photo_directive(text, rules),
        leakage.check_ngram_leakage(text, rules),
        leakage.check_semantic_leakage(text, rules, embedder, threshold),
        ambiguity.check_ambiguity(text, rules),
        form.check_end_marker(text, rules),
        fidelity.check_fidelity(text, rules),
    )
    return {verdict.check for verdict in verdicts if verdict.outcome == "fail"}


def share(part, whole):
    return f"{part / whole:.0%} ({part}/{whole})" if whole else "-"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--embedder", default=EmbedderSettings().model)
    parser.add_argument("--threshold", type=float, default=SEMANTIC_THRESHOLD)
    parser.add_argument("--mistakes", action="store_true", help="list the turns on which a check and its label differ")
    options = parser.parse_args()

    embedder = open_embedder(EmbedderSettings(model=options.embedder))
    turns = [json.loads(line) for line in TURNS.read_text(encoding="utf-8").splitlines()]
    results = []
    for turn in turns:
        rules = TurnRules(
            **{key: tuple(value) if isinstance(value, list) else value for key, value in turn["rules"].items()}
        )
        labelled, found = set(turn["faults"]), failed_checks(turn["text"], rules, embedder, options.threshold)
        results.append((labelled, found))
        if options.mistakes and labelled != found:
            print(f"missed {sorted(labelled - found)}, false alarms {sorted(found - labelled)}: {turn['text']!r}")

    real = sum(turn["source"].startswith("SmolLM") for turn in turns)
    print(
        f"{len(turns)} turns, {real} of them written by a local model\n\n| Check | Precision | Recall |\n|---|---|---|"
    )
    rows = {check: [(check in labelled, check in found) for labelled, found in results] for check in CHECKS}
    rows["any check"] = [(bool(labelled), bool(found)) for labelled, found in results]
    for name, pairs in rows.items():
        caught = sum(faulty and flagged for faulty, flagged in pairs)
        precision = share(caught, sum(flagged for _, flagged in pairs))
        print(f"| {name} | {precision} | {share(caught, sum(faulty for faulty, _ in pairs))} |")


if __name__ == "__main__":
    main()
