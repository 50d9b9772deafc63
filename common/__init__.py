"""Errors, settings, content keys and readers of users' files: what every other folder shares."""
