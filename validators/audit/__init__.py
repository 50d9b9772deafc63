"""Checks of a finished dataset, from its released content alone."""
