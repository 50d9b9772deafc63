"""Finds the copies of a photograph."""
