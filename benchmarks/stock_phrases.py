"""The share of a workspace's user turns that hold a run of five words which four user turns share.

python benchmarks/stock_phrases.py WORKSPACE [--show 15]
"""

import argparse
import re
from collections import Counter

from haywright.manifests.plans import IMAGE_MARKER
from haywright.manifests.store import Store
from haywright.manifests.tables import SESSIONS

RUN, SHARED_BY = 5, 4


def runs(text):
    words = re.findall(r"[\w']+", text.replace(IMAGE_MARKER, " ").replace("’", "'").lower())
    return {" ".join(words[start : start + RUN]) for start in range(len(words) - RUN + 1)}


def stock_share(texts):
    """The share of texts with a stock run, and how many texts hold each such run."""
    held = [runs(text) for text in texts]
    counts = Counter(run for own in held for run in own)
    stock = Counter({run: count for run, count in counts.items() if count >= SHARED_BY})
    return sum(not own.isdisjoint(stock) for own in held) / max(1, len(held)), stock


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("workspace")
    parser.add_argument("--show", type=int, default=15, help="how many of the commonest runs to list")
    options = parser.parse_args()

    sessions = [session for session in Store.open(options.workspace).read(SESSIONS) if session.kept]
    texts = [turn.text for session in sessions for turn in session.turns if turn.role == "user"]
    share, stock = stock_share(texts)
    print(f"{share:.0%} of {len(texts)} user turns")
    for run, count in stock.most_common(options.show):
        print(f"{count:5} {run}")


if __name__ == "__main__":
    main()
