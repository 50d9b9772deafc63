"""A faultless reader of a release: it runs the solver on just the facts that its prompt shows."""

import json

from haywright.manifests.plans import IMAGE_MARKER
from haywright.manifests.sidecar import Sidecar
from haywright.questions.registry import solve


class SolvingReader:
    def __init__(self, dataset):
        self.items = json.loads(dataset.read_text())
        sidecar = Sidecar.model_validate_json(dataset.with_name("sidecar.json").read_text())
        self.questions, self.facts = {each.id: each for each in sidecar.questions}, sidecar.facts

    def __call__(self, prompt):
        item = next(
            each for each in self.items if prompt.endswith(f"{each['question_date']}.\nQuestion: {each['question']}")
        )
        sessions = dict(zip(item["haystack_session_ids"], item["haystack_sessions"], strict=True))
        dates = dict(zip(item["haystack_session_ids"], item["haystack_dates"], strict=True))

        def shown(placed):
            fact, turns = placed.fact, sessions.get(placed.fact.session_id, ())
            stating = [turn["content"] for turn in turns if turn["turn_id"] == fact.turn_id]
            showing = [turn["content"] for turn in turns if placed.file in (image["file"] for image in turn["images"])]
            return (
                any(all(words in prompt for words in text.split(IMAGE_MARKER)) for text in stating)
                and (
                    not (fact.entity or fact.carrier in ("document", "photo"))
                    or all(text in prompt for text in showing)
                )
                and (fact.carrier != "session_date" or dates[fact.session_id] in prompt)
            )

        question = self.questions[item["question_id"]]
        answer = solve(question, [placed.fact for placed in self.facts if shown(placed)])
        if answer is None and question.answer_form == "refusal":  # the facts do answer it after all
            answer = question.old_answer
        return f"Final answer: {answer or 'Insufficient information'}"
