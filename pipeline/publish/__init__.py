"""Publishing a release on the Hugging Face Hub, and restoring the pixels that it withholds."""

from haywright.pipeline.publish.hf import export_hf
from haywright.pipeline.publish.restoring import Restored, restore
from haywright.pipeline.publish.versions import Publication

__all__ = ["Publication", "Restored", "export_hf", "restore"]
