"""How much of a drawn picture can be read back at released size: `python benchmarks/legibility.py [--each N]`.

Text fields count when RapidOCR finds their letters and digits inside the field's region. Clocks and calendars count
when the audit's readers get the exact minute or day from the pixels. A dense picture's details count when the audit
works out their planned answers. `--sheet FILE` draws one dense picture of each kind on a contact sheet instead.
"""

import argparse
import io
import random
import time
from collections import Counter
from datetime import date, timedelta
from pathlib import Path

from PIL import Image, ImageOps

from haywright.models.decode import encode_jpeg
from haywright.models.ocr import Ocr, TextLine
from haywright.models.tokens import TokenSettings
from haywright.ontology.names import name_words
from haywright.questions import pictures
from haywright.stages.render.dense import draw_picture
from haywright.stages.render.documents import KINDS, draw_document
from haywright.validators.audit.dials import read_calendar, read_clock
from haywright.validators.audit.documents import DetailReader, UnreadableError

DETAILS_EACH = 4
TITLES = {
    "till_receipt": "Harbour Stores",
    "invoice": "Okafor & Sons",
    "menu": "The Blue Door",
    "timetable": "Route 14 to the coast",
    "month_calendar": "Family planner",
    "group_chat": "Ana's birthday",
    "floor_plan": "12 Alder Road",
    "route_map": "Porto Verde metro",
    "seat_map": "The Lyric, Friday",
    "seating_plan": "Mina and Tom",
    "shelf": "Kitchen shelves",
    "fridge": "Flat 3",
    "garden_bed": "Plot 17",
    "chart": "Spring training",
    "whiteboard": "Office move",
    "pill_box": "Dad's tablets",
    "rota": "Ward 6",
}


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


def dense_picture(kind: str, seed: int, tokens: int) -> pictures.PlannedPicture:
    """Plan one, taking the kind's topics and five currencies in turn."""
    topics, day = list(pictures.KINDS[kind].topics), date(2025, 1 + seed % 12, 14)
    theme = pictures.Theme(
        f"{kind}{seed}", TITLES[kind], day, "$£€₹¥"[seed % 5], topic=topics[seed % len(topics)], image_tokens=tokens
    )
    return pictures.plan_picture(kind, theme, random.Random(f"{kind}{seed}"))


def misread_details(kind: str, seed: int, tokens: int, reader: DetailReader) -> tuple[int, list[str]]:
    """Draw one dense picture, and return the number of details asked and a note on each that was not confirmed."""
    picture, wrong = dense_picture(kind, seed, tokens), []
    drawing = draw_picture(picture.spec, f"{kind}{seed}")
    size = TokenSettings(image_tokens=tokens).released_size(*drawing.image.size)
    image = Image.open(io.BytesIO(encode_jpeg(Image.open(io.BytesIO(encode_jpeg(drawing.image))), size)))
    for detail in random.Random(seed).sample(picture.details, DETAILS_EACH):
        try:
            read = reader.value(image, kind, drawing.placed(picture.spec), detail.key)
        except UnreadableError:
            read = "unreadable"
        wrong += [f"{detail.key} = {detail.value} as {read}"] * (read != detail.value)
    return DETAILS_EACH, wrong


def contact_sheet(seed: int) -> Image.Image:
    """One picture of each dense kind, in rows of equal height."""
    drawn = [draw_picture(dense_picture(kind, seed, 576).spec, f"{kind}{seed}").image for kind in pictures.KINDS]
    drawn.append(draw_picture(dense_picture("seat_map", seed + 1, 576).spec, "").image)  # a cabin, to fill the row
    tiles = [ImageOps.contain(image, (999, 300)) for image in sorted(drawn, key=lambda image: image.width)]
    sheet, x, y = Image.new("RGB", (1612, 5 * 304 - 4), "white"), 0, 0
    for tile in tiles:
        x, y = (0, y + 304) if x + tile.width > sheet.width else (x, y)
        sheet.paste(tile, (x, y))
        x += tile.width + 4
    return sheet.crop((0, 0, sheet.width, y + 300))


def main() -> None:
    """Print the counts for each kind."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--each", type=int, default=20, help="pictures of each kind")
    parser.add_argument("--side", type=int, default=448, help="longer side of a released document, in pixels")
    parser.add_argument("--tokens", type=int, default=256, help="size of a released dense picture")
    parser.add_argument("--kinds", nargs="+", default=[*KINDS, *pictures.KINDS], choices=[*KINDS, *pictures.KINDS])
    parser.add_argument(
        "--dense", action="store_const", dest="kinds", const=list(pictures.KINDS), help="only these kinds"
    )
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--sheet", type=Path)
    args = parser.parse_args()
    if args.sheet:
        contact_sheet(args.first_seed).save(args.sheet, quality=60, optimize=True)
        return
    ocr, reader = Ocr(), DetailReader(Ocr(side=320))
    for kind in args.kinds:
        counts: Counter[str] = Counter()
        started = time.process_time()
        for seed in range(args.first_seed, args.first_seed + args.each):
            dense = kind in pictures.KINDS
            asked, wrong = (
                misread_details(kind, seed, args.tokens, reader) if dense else misread(kind, seed, args.side, ocr)
            )
            counts.update(asked=asked, read=asked - len(wrong))
            for note in wrong:
                print(f"  {kind} {seed}: {note}")
        spent = time.process_time() - started
        print(f"{kind}: {counts['read']} of {counts['asked']} read back, in {spent:.1f} CPU seconds", flush=True)


if __name__ == "__main__":
    main()
