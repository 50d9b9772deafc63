"""The `abstract` section of the config."""

from pydantic import Field

from haywright.common.settings import Settings


class AbstractSettings(Settings):
    """What the writer does before the dialogues. Names are replaced by anaphors in any case."""

    backgrounds: bool | None = Field(
        default=None,
        description="Have the writer give a background to each session with facts or pictures. "
        "Unset, a strong writer does so where the plan gives no reason for the session.",
    )
    reword: bool | None = Field(
        default=None,
        description="Have the writer reword facts and questions, under checks. "
        "Unset, a strong writer rewords the questions only, since it puts facts into its own words in the chats.",
    )
    spares: bool = Field(
        default=False, description="Do both for spare sessions too, though many of them are never written."
    )
