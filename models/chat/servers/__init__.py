"""Model servers that Haywright starts itself, for models that have `serve` set."""
