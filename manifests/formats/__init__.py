"""Readers and writers of other benchmarks' file formats."""
