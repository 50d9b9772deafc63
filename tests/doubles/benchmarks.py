"""Tiny benchmarks in the published formats, and a model that answers only from what it is shown."""

import json
import re

from PIL import Image

from tests.doubles.server import completion

COLOURS = {"red": (220, 30, 30), "green": (30, 200, 30), "blue": (30, 30, 220)}
SMALL_TALK = ["gardening in spring", "a slow train ride", "baking sourdough", "fixing a bicycle", "learning chess"]


def write_json(path, value):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(value), encoding="utf-8")
    return path


def memlens_record(number, fillers=2):
    """Question `number` asks for a locker code, given beside a photo in the first session."""
    colour = list(COLOURS)[number % len(COLOURS)]
    image = {
        "file": f"needle_images/{colour}.png",
        "image_url": "http://source.invalid/x",
        "blip_caption": "SOURCE CAPTION",
    }
    evidence = [
        {
            "role": "user",
            "content": f"<image> My locker{number} code is {100 + number}.",
            "images": [image],
            "has_answer": True,
        },
        {"role": "assistant", "content": "Noted.", "images": [], "has_answer": False},
    ]
    others = [
        [
            {"role": "user", "content": f"Tell me about {topic}."},
            {"role": "assistant", "content": f"Gladly: {topic}. " * 20},
        ]
        for topic in SMALL_TALK[:fillers]
    ]
    return {
        "question_id": f"q_{number:08x}",
        "question_type": ["information_extraction", "knowledge_update"][number % 2],
        "question_subtype": ["entity", "update"][number % 2],
        "question": f"What is my locker{number} code?",
        "answer": str(100 + number),
        "question_date": "2024/05/31 (Fri) 07:58",
        "haystack_dates": [f"2024/05/0{day + 1} (Wed) 10:00" for day in range(fillers + 1)],
        "haystack_session_ids": ["answer_telling", *(f"sess_{n}" for n in range(fillers))],
        "haystack_sessions": [evidence, *others],
        "answer_session_ids": ["answer_telling"],
    }


def memlens_folder(folder, questions=4):
    for name, fillers in (("8k", 2), ("16k", 5)):
        write_json(folder / f"dataset_{name}.json", [memlens_record(number, fillers) for number in range(questions)])
    (folder / "release_images" / "needle_images").mkdir(parents=True)
    for name, colour in COLOURS.items():
        Image.new("RGB", (56, 56), colour).save(folder / "release_images" / "needle_images" / f"{name}.png")
    return folder


def beam_folder(folder):
    def exchange(number, text):
        return [
            {"role": "user", "id": 2 * number, "content": f"{text} ->-> 1,{number}", "time_anchor": "March-15-2024"},
            {"role": "assistant", "id": 2 * number + 1, "content": "Understood."},
        ]

    texts = ["My locker1 code is 101.", *(f"Tell me about {topic}." for topic in SMALL_TALK)]
    write_json(
        folder / "chat.json",
        [{"batch_number": 1, "time_anchor": None, "turns": [exchange(*each) for each in enumerate(texts)]}],
    )
    questions = {
        "information_extraction": [
            {
                "question": "What is my locker1 code?",
                "answer": "101",
                "rubric": ["says 101", "is polite"],
                "source_chat_ids": {"a": [0]},
            }
        ],
        "event_ordering": [
            {"question": "In which order?", "answer": "-", "rubric": SMALL_TALK[:3], "source_chat_ids": [2, 4, 6]}
        ],
        "abstention": [{"question": "What is my locker9 code?", "ideal_response": "Not said.", "rubric": ["declines"]}],
    }
    write_json(folder / "probing_questions" / "probing_questions.json", questions)
    return folder


class Reader:
    """An `intercept` for ScriptedServer. It keeps every request; `replies` maps a purpose to a text or a function."""

    def __init__(self):
        self.requests = []
        self.replies = {"answer": self.look_up, "caption": "a plain square", "light_filter": "yes"}

    def __call__(self, body, headers):
        if "messages" not in body:
            return None
        purpose, content = headers["X-Haywright-Purpose"], body["messages"][-1]["content"]
        text = content if isinstance(content, str) else "".join(part.get("text", "<image>") for part in content)
        self.requests.append((purpose, text, body))
        reply = self.replies.get(purpose, text)
        reply = reply(text) if callable(reply) else reply
        return (
            (200, completion(reply, prompt_tokens=len(json.dumps(body["messages"]))))
            if isinstance(reply, str)
            else reply
        )

    def texts(self, purpose):
        return [text for asked, text, _ in self.requests if asked == purpose]

    @staticmethod
    def look_up(text):
        asked = re.search(r"What is my (locker\d+)", text)
        found = asked and re.search(rf"{asked[1]} code is (\d+)", text)
        return found[1] if found else "Insufficient information"


def life_folder(folder, name="life"):
    """One history of six sessions, each with a code and a picture. Question n is asked right after session n."""
    memlens_folder(folder)
    (folder / "dataset_16k.json").unlink()
    records = [memlens_record(number, fillers=0) for number in range(6)]
    items = []
    for number, record in enumerate(records):
        sessions = [
            [turn | {"has_answer": n == number and turn["has_answer"]} for turn in each["haystack_sessions"][0]]
            for n, each in enumerate(records[: number + 1])
        ]
        history = {
            "haystack_sessions": sessions,
            "haystack_dates": [f"2024/05/0{n + 1} (Wed) 10:00" for n in range(number + 1)],
            "haystack_session_ids": [f"sess_{n}" for n in range(number + 1)],
            "answer_session_ids": [f"sess_{number}"],
        }
        items.append(record | history | {"conversation_id": name, "suite": "my.own:Suite"})
    write_json(folder / "dataset_8k.json", [items[n] for n in (3, 0, 5, 1, 4, 2)])
    return folder
