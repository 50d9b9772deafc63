"""Reading the wait that an HTTP server asks for."""

from datetime import UTC, datetime
from email.utils import parsedate_to_datetime


def retry_after(value: str | None) -> float | None:
    """Return the seconds that a Retry-After header asks for; it holds a number or a date."""
    if not value:
        return None
    try:
        if value[0].isdigit():
            return float(value)
        moment = parsedate_to_datetime(value)
    except ValueError:
        return None
    return max(0.0, (moment.replace(tzinfo=moment.tzinfo or UTC) - datetime.now(UTC)).total_seconds())
