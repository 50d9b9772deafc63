"""How many rendered fields can be read back at released size: `python benchmarks/legibility.py [--each N]`.

Text fields count when RapidOCR finds their letters and digits inside the field's region. Clocks and calendars count
when the audit's readers get the exact minute or day from the pixels.
"""

import argparse
import io
import random
from collections import Counter
from datetime import date, timedelta

from PIL import Image

from haywright.models.decode import encode_jpeg
from haywright.models.ocr import Ocr, TextLine
from haywright.ontology.names import name_words
from haywright.stages.render.documents import KINDS, draw_document
from haywright.validators.audit.dials import read_calendar, read_clock


def random_fields(kind: str, rng: random.Random) -> dict[str, str]:
    """Make up the fields of one document."""
    amount = f"{rng.choice('$€£')}{rng.uniform(3, 900):.2f}"
    code, name = (
        f"{rng.choice('ABCDEFGHK')}{rng.randint(12, 98)}",
        rng.choice(("Harbour Stores", "Café Verde", "Lumen")),
    )
    return {
        "receipt": {"title": name, "item": "Garden shears", "total": amount},
        "ticket": {"title": name, "seat": code, "price": amount},
        "clock": {"time": f"{rng.randrange(24):02}:{rng.randrange(60):02}"},
        "calendar": {"date": str(date(2023, 1, 1) + timedelta(rng.randrange(1000)))},
        "app_screen": {"title": name, "locker": code, "balance": amount},
        "chat_screen": {"title": name, "message": f"We are in room {code}, and it came to {amount} in the end"},
    }[kind]


def text_inside(region: tuple[float, ...], lines: list[TextLine], size: tuple[int, int]) -> str:
    """Join the lines whose middle height and some of whose width lie in a region."""
    left, top, right, bottom = (edge * side for edge, side in zip(region, size * 2, strict=True))
    inside = (t for t in lines if top <= (t.box[1] + t.box[3]) / 2 <= bottom and t.box[0] < right and t.box[2] > left)
    return " ".join(line.text for line in inside)


def misread(kind: str, seed: int, side: int, ocr: Ocr) -> tuple[int, list[str]]:
    """Draw one document, and return its number of fields and a note on each that was not read back."""
    fields = random_fields(kind, random.Random(f"{kind}{seed}"))
    drawing = draw_document(kind, fields, f"{seed}{kind}")
    image = Image.open(io.BytesIO(encode_jpeg(drawing.image, side)))
    lines = ocr.read(image)
    if kind in ("clock", "calendar"):
        (planned,), read = fields.values(), str((read_clock if kind == "clock" else read_calendar)(image, lines))
        return 1, [] if read == planned else [f"{planned} as {read}"]
    reads = {value: text_inside(drawing.regions[name], lines, image.size) for name, value in fields.items()}
    wrong = [f"{a} as {b!r}" for a, b in reads.items() if "".join(name_words(a)) not in "".join(name_words(b))]
    return len(fields), wrong


def main() -> None:
    """Print the counts for each kind of document."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--each", type=int, default=20, help="documents of each kind")
    parser.add_argument("--side", type=int, default=448, help="longer side of the released picture, in pixels")
    parser.add_argument("--kinds", nargs="+", default=KINDS, choices=KINDS)
    parser.add_argument("--first-seed", type=int, default=0)
    args = parser.parse_args()
    ocr = Ocr()
    for kind in args.kinds:
        counts: Counter[str] = Counter()
        for seed in range(args.first_seed, args.first_seed + args.each):
            fields, wrong = misread(kind, seed, args.side, ocr)
            counts.update(fields=fields, read=fields - len(wrong))
            for note in wrong:
                print(f"  {kind} {seed}: {note}")
        print(f"{kind}: {counts['read']} of {counts['fields']} fields read back", flush=True)


if __name__ == "__main__":
    main()
