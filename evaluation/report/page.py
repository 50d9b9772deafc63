"""The HTML report. It has no script, and loads nothing but the dataset's own pictures."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from typing import Any
from urllib.parse import quote

from haywright.evaluation.report import charts, questions
from haywright.evaluation.report.summary import Summary
from haywright.evaluation.report.tables import provenance, tables
from haywright.evaluation.rows import Scored
from haywright.evaluation.traces import Traces
from haywright.manifests.formats.streams import length_label

REPORT = "report.html"
QUESTION_PAGES = "report_questions"

# Okabe and Ito's palette, which colour-blind readers can tell apart.
_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#777777")
_DASHES = ("none", "6 3", "2 3")
# Browsers slow down on a larger page, so further questions get a page each.
_INLINE_CHARACTERS = 8_000_000


@cache
def _environment() -> Any:
    import jinja2

    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__), autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True
    )
    environment.globals.update(length_label=length_label, quote=quote)
    return environment


def pages(
    summary: Summary, rows: Sequence[Scored], controls: Sequence[Scored], traces: Traces
) -> Iterator[tuple[str, str]]:
    """Yield each page's file name and content, the report last. Every text from a dataset or a model is escaped."""
    environment = _environment()
    readers = {"excerpt": partial(questions.excerpt, traces), "any_trace": partial(questions.any_trace, traces)}
    macros = environment.get_template("question.html.j2").make_module({"traces": traces, **readers})
    views, room = questions.views(rows, controls), _INLINE_CHARACTERS
    inline: dict[int, str] = {}
    for view in views:
        if room > 0:
            inline[view.number] = macros.question(view, "")
            room -= len(inline[view.number])
        else:
            page = environment.get_template("alone.html.j2").render(body=macros.question(view, "../"), view=view)
            yield f"{QUESTION_PAGES}/{view.number}.html", page
    styles = [
        (_COLOURS[n % len(_COLOURS)], _DASHES[n // len(_COLOURS) % len(_DASHES)]) for n in range(len(summary.runs))
    ]
    yield (
        REPORT,
        environment.get_template("report.html.j2").render(
            summary=summary,
            provenance=provenance(summary),
            tables=tables(summary),
            styles=styles,
            charts={
                "Degradation with length": charts.by_length(summary),
                "Accuracy against cost": charts.by_cost(summary.runs),
            },
            views=views,
            inline=inline,
            filters=questions.filters(views),
            question_pages=QUESTION_PAGES,
        ),
    )
