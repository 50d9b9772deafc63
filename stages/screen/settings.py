"""The thresholds of `screen`. Changing one embeds nothing again."""

from typing import Literal

from pydantic import Field

from haywright.common.settings import Settings
from haywright.stages.screen.lettering import STOCK_HOSTS


class ScreenSettings(Settings):
    """Which pictures are fit to use. Null or false switches a check off."""

    relevance: float | Literal["auto"] | None = Field(
        10.7,
        description="The least log-odds, by SigLIP, that a picture shows its entity and not an everyday subject. "
        "With B/16, 9 is lenient and 13 strict. `auto` sets it for each entity, from the checkpoint and from the "
        "entity's own pictures.",
    )
    min_clip_score: float | None = Field(
        None,
        ge=-1,
        le=1,
        description="The least CLIP cosine with the entity's name. Needs `clip`. "
        "The paper has 0.30, which is unmeasured here and may reject most right pictures.",
    )
    min_siglip_score: float | None = Field(
        None, ge=-1, le=1, description="The least SigLIP cosine. If `min_caption_score` is set too, either will do."
    )
    min_caption_score: float | None = Field(
        None, ge=-1, le=1, description="The least cosine, by `embedder`, of the caption and the name. Needs `vision`."
    )
    captions: bool = Field(False, description="Have `vision` caption each checked picture, even with no threshold.")
    watermark: float | None = Field(
        0.5,
        gt=0,
        le=1,
        description="A `watermark_score` from this value up rejects a picture as `watermark` or `logo`.",
    )
    faint_marks: bool = Field(
        False,
        description="Look harder for marks: read the edges enlarged, accept a fainter one at the centre, and judge "
        "the look of stock photos and logos by limits measured for the SigLIP checkpoint.",
    )
    stock_hosts: tuple[str, ...] = Field(
        STOCK_HOSTS, description="Pictures from these sites, or their subdomains, count as watermarked."
    )
    name_printed: bool = Field(True, description="Reject a picture in which the entity's name or an alias can be read.")
    person: bool = Field(True, description="Reject a picture whose subject is a person or a posing group.")
    blank: bool = Field(True, description="Reject a picture of one flat colour.")
    min_side: int | None = Field(128, gt=0, description="The fewest pixels on a picture's shorter side.")
    per_entity: int = Field(
        6, gt=0, description="Checking stops at this many distinct clean pictures of an entity; the rest are `surplus`."
    )
    every_check: bool = Field(False, description="Run every check on every picture, with no quota, as `curate` does.")
