"""One module per image source."""
