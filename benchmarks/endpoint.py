"""How busy the `dialogue` stage keeps an endpoint's slots.

A scripted server on loopback takes 2 seconds a reply and has 64 slots; a tenth of its replies are invalid. The
stage runs its worker on threads in this process, with the real tokenizer, reply store and rule checks.

    python benchmarks/endpoint.py [--sessions 640] [--delay 2] [--slots 64]
"""

import argparse
import json
import sys
import tempfile
from datetime import datetime, timedelta
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from haywright.manifests.plans import Persona, SessionPlan, TurnPlan
from haywright.manifests.tables import PERSONAS, SCRIPTS, SESSIONS
from haywright.models.embedder import EmbedderSettings
from haywright.models.tokens import TokenSettings
from haywright.stages.dialogue import Dialogue, DialogueSettings
from tests.doubles import embedder
from tests.doubles.server import ScriptedServer
from tests.support import MemoryContext


def script(number):
    """A session of 2 to 10 turns, which states one fact."""
    roles = ("user", "assistant") * (1 + number % 5)
    turns = [TurnPlan(id=f"turn_{number}_{place}", role=role) for place, role in enumerate(roles)]
    price = f"${number + 5}.50"
    turns[0] = turns[0].replace(sentences=[f"The repair cost me {price}."], must_say=[price], must_not_say=["tandem"])
    date = datetime(2024, 1, 1) + timedelta(days=number)
    return SessionPlan(id=f"sess_{number}", persona_id="one", date=date, style="chat", topic="cycling", turns=turns)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--sessions", type=int, default=640)
    parser.add_argument("--delay", type=float, default=2.0)
    parser.add_argument("--slots", type=int, default=64)
    options = parser.parse_args()

    server = ScriptedServer(delay=options.delay, slots=options.slots, invalid_share=0.1)
    with server, tempfile.TemporaryDirectory() as folder:
        context = MemoryContext(Path(folder))
        context.write(PERSONAS, [Persona(id="one", name="Ada", profile="Ada is a nurse who cycles to work.")])
        context.write(SCRIPTS, map(script, range(options.sessions)))
        writer = server.settings(concurrency=options.slots)
        hashing = EmbedderSettings(backend=embedder.BACKEND)
        context.run(Dialogue(0, [1], None, writer, None, None, hashing, TokenSettings(), DialogueSettings()))

    seconds = max(call.ended for call in server.log) - min(call.started for call in server.log)
    result = {
        "sessions_kept": sum(session.kept for session in context.read(SESSIONS)),
        "requests": len(server.log),
        "seconds": round(seconds, 1),
        "busy_share": round(len(server.log) * options.delay / (seconds * options.slots), 3),
    }
    print(json.dumps(result))


if __name__ == "__main__":
    main()
