"""What A-MBER keeps in the records' `query`, `labels` and `details`."""

from typing import Literal

from haywright.manifests.typed_view import TypedView

Asked = Literal["feeling", "change", "cause", "detail"]


class AmberQuery(TypedView):
    anchor: str
    ask: Asked
    student: str
    emotion: str | None = None
    expression: Literal["implicit", "explicit"] | None = None


class AmberLabels(TypedView):
    """The audit reads these from releases that may be damaged, so each may be missing."""

    memory_level: str = ""
    reasoning_structure: str = ""
    content_type: str = ""
    modality_condition: str = ""
    adversarial_type: str = ""
    layer: str = ""
    rationale: str = ""


class AmberPersona(TypedView):
    mentor: str
    mentor_role: str


class AmberSession(TypedView):
    stage_id: str
    stage_name: str
    relationship_state: str
    goal: str


class AmberTurn(TypedView):
    speaker: str = ""
    voice_style: str = ""


class AmberFact(TypedView):
    cause: str | None = None
    friend: str | None = None
