"""The MemLens question types. Each module plans its storylines and solves its questions."""
