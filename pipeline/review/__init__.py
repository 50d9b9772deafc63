"""The review app: a local web app for browsing a workspace and recording decisions on it."""

from haywright.pipeline.review.server import serve

__all__ = ["serve"]
