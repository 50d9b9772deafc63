"""Validity controls: evidence that a dataset tells good memories from bad ones."""
