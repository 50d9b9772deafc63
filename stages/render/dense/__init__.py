"""Draws the dense pictures that `questions.pictures` lays out."""

from collections.abc import Callable

from haywright.common.keys import seeded
from haywright.manifests.documents import DocumentSpec
from haywright.questions.pictures import Printed
from haywright.stages.render.dense import arrangements, bills, boards, maps, schedules, screens
from haywright.stages.render.dense.canvas import Commission
from haywright.stages.render.sheet import Drawing

_PAINTERS: dict[str, Callable[[Commission], Drawing]] = {
    "till_receipt": bills.till_receipt,
    "invoice": bills.invoice,
    "menu": bills.menu,
    "timetable": schedules.timetable,
    "month_calendar": schedules.month_calendar,
    "rota": schedules.table,
    "table": schedules.table,
    "group_chat": screens.group_chat,
    "seat_map": screens.seat_map,
    "chart": screens.chart,
    "floor_plan": maps.floor_plan,
    "route_map": maps.route_map,
    "whiteboard": boards.whiteboard,
    "pill_box": boards.pill_box,
    "seating_plan": boards.seating_plan,
    "shelf": arrangements.shelf,
    "fridge": arrangements.fridge,
    "garden_bed": arrangements.garden_bed,
}


def draw_picture(spec: DocumentSpec, look: str, wear: float = 1.0) -> Drawing:
    """Draw one picture. `spec.design` picks its type and colours, and `look` the angle, the light and the wear."""
    printed = Printed({part.name: " ".join(part.text.split()) for part in spec.fields}, spec.topic)
    return _PAINTERS[spec.template](Commission(printed, seeded(spec.design), seeded(look), wear))
