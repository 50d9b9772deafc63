"""How fast a local model writes checked sessions of the `sample` preset's size, with the real embedder.

The time includes loading the models, and only the text that is kept counts.

    python benchmarks/local_writer.py [--sessions 48] [--model NAME] [--full-precision] [--batch 32] [--show]
"""

import argparse
import json
import sys
import tempfile
import time
from datetime import datetime, timedelta
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from haywright.common.keys import seeded
from haywright.manifests.plans import Persona, SessionPlan, TurnPlan
from haywright.manifests.tables import PERSONAS, SCRIPTS, SESSIONS
from haywright.models.chat import ChatSettings
from haywright.models.embedder import EmbedderSettings
from haywright.models.tokens import TokenCounter, TokenSettings
from haywright.ontology import load_pack
from haywright.stages.dialogue import Dialogue, DialogueSettings
from tests.support import MemoryContext


def script(number):
    """Three exchanges on one of the ontology's topics, with one of that topic's entities kept secret."""
    random = seeded("local_writer", number)
    topic = random.choice(load_pack().topics)
    subject = random.choice(topic.subjects)
    secrets = [subject.name, *subject.aliases, *subject.giveaways]
    turns = [
        TurnPlan(id=f"turn_{number}_{place}", role=role, must_not_say=secrets)
        for place, role in enumerate(("user", "assistant") * 3)
    ]
    date = datetime(2024, 1, 1) + timedelta(days=number)
    return SessionPlan(id=f"sess_{number}", persona_id="one", date=date, style="chat", topic=topic.name, turns=turns)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--sessions", type=int, default=48)
    parser.add_argument("--model", default=ChatSettings().model)
    parser.add_argument("--full-precision", action="store_true")
    parser.add_argument("--batch", type=int, default=ChatSettings().concurrency)
    parser.add_argument("--show", action="store_true", help="print the sessions, and why turns were written again")
    options = parser.parse_args()

    writer = ChatSettings(model=options.model, quantize=not options.full_precision, concurrency=options.batch)
    sizes = DialogueSettings(user_words=(8, 60), assistant_words=(35, 95))
    with tempfile.TemporaryDirectory() as folder:
        context = MemoryContext(Path(folder))
        context.write(PERSONAS, [Persona(id="one", name="Ada", profile="Ada is a nurse.")])
        context.write(SCRIPTS, map(script, range(options.sessions)))
        started = time.perf_counter()
        context.run(Dialogue(0, [1], None, writer, None, None, EmbedderSettings(), TokenSettings(), sizes))
        seconds = time.perf_counter() - started

    sessions = context.read(SESSIONS)
    for session in sessions if options.show else ():
        print(f"\n{session.topic}: {session.status}", file=sys.stderr)
        for turn in session.turns:
            faults = "".join(f"\n    x {found.detail}" for found in turn.verdicts if found.outcome == "fail")
            print(f"  {turn.role}: {turn.text}{faults}", file=sys.stderr)
    kept = [session for session in sessions if session.kept]
    tokens = sum(TokenCounter(TokenSettings()).texts([turn.text for session in kept for turn in session.turns]))
    rate = round(tokens / seconds, 1)
    print(json.dumps({"sessions_kept": len(kept), "tokens": tokens, "tokens_per_s": rate, "notes": context.notes}))


if __name__ == "__main__":
    main()
