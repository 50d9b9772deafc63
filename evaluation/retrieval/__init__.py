"""LMEB: how well a model retrieves the evidence for each question."""
