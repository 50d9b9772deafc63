"""Decides which stages must run, and runs their workers on Ray."""
