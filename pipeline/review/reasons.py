"""Why a row was rejected, in words and with the workspace's thresholds."""

from importlib import resources
from string import Formatter

import yaml

from haywright.pipeline.config import Config


def explain_reasons(config: Config) -> dict[str, str]:
    """A sentence or two for each reason."""
    texts = yaml.safe_load((resources.files("haywright.pipeline.review") / "reasons.yaml").read_text("utf-8"))
    settings, formatter = dict(config), Formatter()

    def applies(sentence: str) -> bool:
        keys = [key for _, key, _, _ in formatter.parse(sentence) if key]
        return all(formatter.get_field(key, (), settings)[0] is not None for key in keys)

    return {
        reason: " ".join(
            each.format_map(settings) for each in ([text] if isinstance(text, str) else text) if applies(each)
        )
        for reason, text in texts.items()
    }
