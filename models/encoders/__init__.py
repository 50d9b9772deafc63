"""Image-text encoders: SigLIP through transformers, CLIP through open_clip, or a class of your own."""

from haywright.models.encoders.base import Encoder, EncoderSettings, View, pack_embedding, unpack_embeddings
from haywright.models.encoders.clip import ClipSettings
from haywright.models.encoders.siglip import SiglipSettings

__all__ = [
    "ClipSettings",
    "Encoder",
    "EncoderSettings",
    "SiglipSettings",
    "View",
    "pack_embedding",
    "unpack_embeddings",
]
