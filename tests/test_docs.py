"""Keeps the manual true: its commands run, its links lead somewhere, and its list of settings is current."""

import re
import runpy
import shlex
import shutil
from pathlib import Path

import pytest

from haywright.pipeline.cli import create_app, main
from tests.doubles.workspace import inline_workers, small_workspace

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
# A command that needs another host, a real model or other people's files is parsed but not run.
NEEDS_MORE = re.compile(
    r"^haywright (review|preview|prefetch|eval|score|report)|--about|https://|locomo|BEAM/|runs/(beam|amber|curated)"
)


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.S | re.M)


def commands(page):
    lines = "".join(blocks(page, "sh")).replace("\\\n", " ").splitlines()
    return [line for line in lines if line.startswith(("haywright ", "make "))]


def scripts(page):
    return [block for block in blocks(page, "python") if "runs/sample" in block]


@pytest.mark.parametrize(
    "page", [page for page in PAGES if commands(page) or scripts(page)], ids=lambda page: page.name
)
def test_the_commands_run(page, tmp_path_factory, tmp_path, monkeypatch):
    small_workspace(tmp_path_factory, tmp_path / "runs").rename(tmp_path / "runs/sample")
    shutil.copy(tmp_path / "runs/photos/Koala/0.jpg", tmp_path / "complaint.jpg")
    monkeypatch.chdir(tmp_path)
    with inline_workers():
        for line in commands(page):
            program, *arguments = shlex.split(line, comments=True)
            if program == "make":
                assert f"\n{arguments[0]}:" in (ROOT / "Makefile").read_text()
            elif NEEDS_MORE.search(line):
                create_app().parse_args(arguments, exit_on_error=False)
            else:
                # `restore` has no site to download from here, so it is given the originals.
                arguments += ["--originals", "runs/photos"] if arguments[0] == "restore" else []
                assert main(arguments) == 0, line
        for script in scripts(page):
            exec(script, {})


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.exists(), name
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def test_the_list_of_settings_is_current():
    module = runpy.run_path(str(ROOT / "docs/settings.py"))
    assert module["PAGE"].read_text("utf-8") == module["current_page"](), "run python docs/settings.py"
