"""Has a strong model draft a domain pack, and keeps what passes the pack's own checks."""
