"""Chat models that run on this machine. Importing these modules imports torch."""
