"""Errors, settings, content keys and readers of users' files: what every other folder shares."""

import logging

# Without a handler, Python would print every warning. A build keeps them in its log instead.
logging.getLogger("haywright").addHandler(logging.NullHandler())
