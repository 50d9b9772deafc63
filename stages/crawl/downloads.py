"""Downloads a list of addresses, and comes back to those whose hosts asked for a wait."""

import logging
import time
from collections.abc import Iterable
from datetime import UTC, datetime

from haywright.manifests.takedowns import Bans
from haywright.stages.base import Context, Failure
from haywright.stages.crawl.host_rules import interleave_hosts
from haywright.stages.crawl.settings import CrawlSettings
from haywright.stages.crawl.workers import Fetcher, Obtained, long_wait

_WAITS_IN_VAIN = 3
_log = logging.getLogger(__name__)


def download(
    context: Context, settings: CrawlSettings, bans: Bans, urls: Iterable[str], again: str = ""
) -> dict[str, Obtained | Failure]:
    """What became of each address. Every try is a stored result, so a later run takes up where this one stopped.

    With a new `again`, the stored results are passed over.
    """
    fetcher, limits = Fetcher(settings, bans), settings.download
    results: dict[str, Obtained | Failure] = {}
    due = [(url, again) for url in interleave_hosts(dict.fromkeys(urls), str)]
    waits_in_vain, still_waiting = 0, 0
    while True:
        results |= zip((url for url, _ in due), context.map(fetcher, due), strict=True)
        obtained = {url: got for url, got in results.items() if isinstance(got, Obtained)}
        waiting = {url: got.not_before for url, got in obtained.items() if got.not_before}
        now = datetime.now(UTC)
        due = [(url, fetcher.limits) for url, got in obtained.items() if got.limits not in ("", fetcher.limits)]
        due += [(url, until.isoformat()) for url, until in waiting.items() if until <= now]
        if due:
            continue
        if not waiting:
            return results
        first = min(waiting, key=waiting.__getitem__)
        seconds, detail = (waiting[first] - now).total_seconds(), obtained[first].detail or ""
        waits_in_vain, still_waiting = waits_in_vain + 1 if len(waiting) == still_waiting else 0, len(waiting)
        if seconds > limits.longest_wait or waits_in_vain >= _WAITS_IN_VAIN:
            if not limits.skip_waiting_hosts:
                raise long_wait(f"{len(waiting)} downloads are waiting: {detail}", waiting[first])
            return results | {url: Failure(reason="rate_limited", detail=obtained[url].detail or "") for url in waiting}
        _log.warning("Waiting %.0f s with %d downloads: %s", seconds, len(waiting), detail)
        time.sleep(seconds)
