"""The `assemble` section of the config."""

from pydantic import Field

from haywright.common.settings import Settings


class AssembleSettings(Settings):
    """How histories are filled."""

    min_fill: float = Field(0.95, ge=0, le=1, description="The least share of its token budget that a history fills.")
    text_per_image: int = Field(
        4000, ge=1, description="Tokens of text for each picture at every length, unless the evidence alone is denser."
    )
    shared: bool = Field(
        False,
        description="Give each life one history at each length, which its questions see up to their own dates. "
        "A memory system then reads each session once.",
    )
    accepted_only: bool = Field(False, description="Release only the questions that a reviewer has accepted.")
