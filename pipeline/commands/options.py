"""Options that several commands share."""

from typing import Annotated

from cyclopts import Parameter

SetOption = Annotated[
    list[str] | None,
    Parameter(name="--set", json_list=False, help="Change one setting, as KEY=VALUE with a dotted key. Repeatable."),
]
