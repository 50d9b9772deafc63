"""Small written lives with known answers: what the stages before `vet` would leave in a workspace."""

from datetime import UTC, datetime, timedelta

from haywright.common.keys import seeded, short_id
from haywright.manifests import tables
from haywright.manifests.documents import DocumentSpec
from haywright.manifests.images import Entity, Image, Region, Rendering, Tombstone
from haywright.manifests.plans import Evidence, Fact, Question, QuestionPicture, Quota, Slot
from haywright.manifests.sessions import Picture, Session, Turn
from haywright.models.decode import encode_jpeg
from haywright.models.tokens import TokenSettings
from haywright.stages.assemble import Assemble, AssembleSettings
from haywright.stages.export import Export, ExportSettings
from haywright.stages.render.documents import draw_document
from haywright.stages.vet import Vet, VetSettings
from tests.doubles.pictures import scene
from tests.doubles.prose import prose
from tests.support import MemoryContext

BRIDGES = ("Tower Bridge", "Rialto Bridge", "Charles Bridge")
COMPANIONS = ("Amara", "Bruno", "Chiyo", "Dmitri", "Esther", "Farid", "Greta", "Hamid", "Ines", "Jonas", "Kiri", "Lars")
START, ASKED = datetime(2024, 1, 1, 9), datetime(2025, 1, 1, 9)
LENGTHS = [2000, 4000]


def word_tokenizer(folder):
    """Settings for a tokenizer that counts words and marks, and needs no download."""
    from tokenizers import Tokenizer, models, pre_tokenizers

    tokenizer = Tokenizer(models.WordLevel({"?": 0}, unk_token="?"))
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    folder.mkdir(parents=True, exist_ok=True)
    tokenizer.save(str(folder / "tokenizer.json"))
    return TokenSettings(tokenizer=str(folder / "tokenizer.json"), image_tokens=576)


class Lives:
    """Each persona has `stories` of three rival bridges, with a question on each bridge, and some filler."""

    def __init__(self, folder, personas=2, stories=3, filler=30):
        self.context, self.tokens = MemoryContext(folder), word_tokenizer(folder / "words")
        self.sessions, self.facts, self.slots, self.questions, self.renderings = [], [], [], [], []
        self.photos = {}
        self.random = seeded("lives")
        for persona in (f"p{number}" for number in range(personas)):
            for story in range(stories):
                self._story(persona, story)
            for _ in range(filler):
                self.session(persona, words=self.random.choice((5, 30, 60)))

    def session(self, persona, says="", words=30, picture=None, entity=None, document=None):
        """Add a session whose first turn holds `says` and shows the stored `picture`, a (sha256, width, height)."""
        name = short_id("sess", len(self.sessions))
        shown = []
        if picture:
            sha256, width, height = picture
            shown = [Picture(slot_id=f"{name}/slot", sha256=sha256, width=width, height=height)]
            kind = {"entity": entity, "category": "bridge", "sha256": sha256} if entity else {"document": document}
            self.slots.append(Slot(id=f"{name}/slot", persona_id=persona, session_id=name, **kind))
        opening = " ".join(filter(None, [prose(self.random, words // 2, "user"), says, "<image>" if picture else ""]))
        turns = [
            Turn(id=f"{name}:0", role="user", text=opening, pictures=shown),
            Turn(id=f"{name}:1", role="assistant", text=prose(self.random, words)),
        ]
        date = START + timedelta(minutes=self.random.randrange(500_000))
        self.sessions.append(Session(id=name, persona_id=persona, date=date, style="chat", topic="walks", turns=turns))
        return self.sessions[-1]

    def fact(self, session, **fields):
        slot = f"{session.id}/slot" if session.turns[0].pictures else None
        place = {"persona_id": session.persona_id, "session_id": session.id, "turn_id": session.turns[0].id}
        self.facts.append(Fact(id=f"fact_{len(self.facts)}", stated_at=session.date, slot_id=slot, **place, **fields))
        return self.facts[-1]

    def ask(self, fact, rivals, text, **fields):
        fields = {"type": "information_extraction", "subtype": "entity", "answer": fact.value, **fields}
        question = Question(
            id=short_id("q", len(self.questions)),
            persona_id=fact.persona_id,
            suite="memlens",
            text=text,
            format_hint="Answer in a few words.",
            date=ASKED,
            answer_form="phrase",
            query={"predicate": fact.predicate, "subject": fact.subject},
            evidence=[Evidence(session_id=fact.session_id, turn_id=fact.turn_id, fact_id=fact.id)],
            distractor_session_ids=[rival.session_id for rival in rivals if rival is not fact],
            rank=len(self.questions),
            **fields,
        )
        self.questions.append(question)
        return question

    def receipts(self, persona="p0"):
        """Two receipts, and a question on the first one's total."""
        facts = []
        for merchant, total in (("Harbour Books", "26.40"), ("Maple Stationers", "71.85")):
            fields = {"merchant": merchant, "total": f"${total}"}
            drawing = draw_document("receipt", fields, merchant, wear=0)
            sha256 = self.context.blobs.put(encode_jpeg(drawing.image))
            spec = DocumentSpec(template="receipt", title=merchant, fields=[])
            session = self.session(persona, "Here is a receipt.", picture=(sha256, *drawing.image.size), document=spec)
            regions = [
                Region(field=name, text=fields[name], left=left, top=top, right=right, bottom=bottom)
                for name, (left, top, right, bottom) in drawing.regions.items()
            ]
            row = {"id": sha256, "entity": None, "source": "rendered", "sha256": sha256, "template": "receipt"}
            self.renderings.append(Rendering(slot_id=f"{session.id}/slot", regions=regions, **row))
            printed = {"carrier": "document", "field": "total", "details": {"subject_field": "merchant"}}
            facts.append(
                self.fact(session, subject=merchant, predicate="paid", value=total, value_type="money", **printed)
            )
        return self.ask(facts[0], facts, "What did I pay at Harbour Books?", subtype="previnfo", secrets=["26.40"])

    def show_in_question(self, number):
        """Make a question carry a corner of its evidence photo."""
        question = self.questions[number]
        (session,) = (session for session in self.sessions if session.id in question.evidence_session_ids)
        view = QuestionPicture(sha256=session.turns[0].pictures[0].sha256, box=[0.1, 0.1, 0.7, 0.7], seed=number)
        self.questions[number] = question.replace(text=f"<image> {question.text}", pictures=[view])
        return self.questions[number]

    def ask_early(self):
        """Give every question the day after its last session as its early date."""
        dates = {session.id: session.date for session in self.sessions}
        for number, question in enumerate(self.questions):
            last = max(dates[name] for name in (*question.evidence_session_ids, *question.distractor_session_ids))
            self.questions[number] = question.replace(early_date=last + timedelta(days=1))
        return self

    def _story(self, persona, story):
        facts = []
        for bridge, companion in zip(BRIDGES, self.random.sample(COMPANIONS, 3), strict=True):
            data = encode_jpeg(scene(f"{persona}/{story}/{bridge}", size=(112, 84)))
            self.photos[sha256 := self.context.blobs.put(data)] = bridge
            says = f"On outing {'abcdefghij'[story]} I crossed this bridge with {companion}."
            session = self.session(persona, says, picture=(sha256, 112, 84), entity=bridge)
            value = {"value": companion, "surface": companion, "value_type": "phrase", "cues": ["crossed"]}
            facts.append(self.fact(session, subject=bridge, predicate=f"outing{story}", entity=bridge, **value))
        for fact in facts:
            text = f"Who crossed {fact.subject} with me on outing {'abcdefghij'[story]}?"
            self.ask(fact, facts, text, secrets=[fact.subject])

    def write(self, wanted=None):
        """Put the lives into the context's tables. `wanted` caps each subtype's quota."""
        write = self.context.write
        kinds = [(question.type, question.subtype) for question in self.questions]
        write(
            tables.QUOTAS,
            [Quota(type=t, subtype=s, wanted=wanted or kinds.count((t, s))) for t, s in dict.fromkeys(kinds)],
        )
        write(tables.ENTITIES, [Entity(name=name) for name in BRIDGES])
        sighted = {"source": "urls", "caption": "a stone bridge"}
        urls = {sha256: f"https://example.org/{sha256[:6]}.jpg" for sha256 in self.photos}
        write(
            tables.IMAGES,
            [Image(id=s, sha256=s, entity=e, source_url=urls[s], **sighted) for s, e in self.photos.items()],
        )
        write(tables.SESSIONS, self.sessions)
        write(tables.FACTS, self.facts)
        write(tables.SLOTS, self.slots)
        write(tables.RENDERINGS, self.renderings)
        write(tables.WORDED_QUESTIONS, self.questions)
        write(tables.VETTED_QUESTIONS, self.questions)
        return self

    def take_down(self, sha256):
        tombstone = Tombstone(
            sha256=sha256, takedown_id="t1", reason="asked", taken_at=datetime(2025, 1, 1, tzinfo=UTC)
        )
        self.context.write(tables.TOMBSTONES, [tombstone])
        self.context.blobs.remove(sha256)

    def vet(self, judge=None, vision=None, **settings):
        self.context.run(Vet(None, judge, vision, self.tokens, VetSettings(**settings)))
        return {question.id: question for question in self.context.previous(tables.VETTED_QUESTIONS)}

    def assemble(self, lengths=LENGTHS, seed=0, **settings):
        """The histories by (question id, budget)."""
        self.lengths = lengths
        self.settings = AssembleSettings(**{"text_per_image": 400, **settings})
        self.context.run(Assemble(seed, lengths, self.tokens, self.settings))
        return {(history.question_id, history.budget): history for history in self.context.previous(tables.HISTORIES)}

    def outcomes(self):
        return {question.id: question.reasons for question in self.context.previous(tables.QUESTIONS)}

    def export(self, suite="memlens", **settings):
        """The release's folder."""
        self.context.files.delete_folder("release")
        self.context.run(Export(suite, self.lengths, self.tokens, self.settings, ExportSettings(**settings)))
        return self.context.files.local_path / "release"
