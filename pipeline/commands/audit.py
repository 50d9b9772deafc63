"""``haywright audit``."""

import json as json_module


def command(dataset: str, /, *, json: bool = False) -> int:
    """Check a dataset from its released content. Exits 1 when a check fails.

    Parameters
    ----------
    dataset
        A workspace, a release folder, or a file in MemLens's or LongMemEval's format.
    json
        Print the findings as JSON.
    """
    from haywright.pipeline.audit import audit, print_audit

    result = audit(dataset)
    if json:
        print(json_module.dumps(result.as_json(), indent=2))
    else:
        print_audit(result)
    return 0 if result.passed else 1
