"""Rewrites the table at the end of configuration.md from the settings' own descriptions: python docs/settings.py"""

from pathlib import Path

from haywright.pipeline.template import describe_settings

PAGE = Path(__file__).with_name("configuration.md")
HEADER = "| Key | Default | Meaning |\n|---|---|---|\n"
LONGEST_DEFAULT = 90


def current_page() -> str:
    rows = [
        f"| `{key}` | {f'`{default}`' if len(default) <= LONGEST_DEFAULT else 'see `init`'} | {description} |\n"
        for key, default, description in describe_settings()
    ]
    return PAGE.read_text("utf-8").partition(HEADER)[0] + HEADER + "".join(rows)


if __name__ == "__main__":
    PAGE.write_text(current_page(), "utf-8")
