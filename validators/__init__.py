"""The checks on each written turn, and the audit of a release."""
