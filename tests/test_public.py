"""What commit aec3c83 documented, written out. Programs rely on all of it, so nothing here is ever taken away."""

import dataclasses
import importlib
import inspect
import shlex
import typing

import pytest
from pydantic import BaseModel

from haywright.common.errors import HaywrightError, InputError, Stopped
from haywright.evaluation.config import EvalConfig
from haywright.evaluation.systems.registry import find_system
from haywright.ontology import load_pack
from haywright.pipeline import load_config
from haywright.pipeline.cli import create_app
from haywright.pipeline.config import Config
from haywright.pipeline.review import server
from haywright.pipeline.runner.stage_order import select_stages

CALLS = [
    "pipeline:init(preset=1, to=1)",
    "pipeline:load_config(source=1, overrides=1)",
    "pipeline:prefetch(config=1, *, overrides=1)",
    "pipeline:build(config, out, *, only=1, start=1, until=1, force=1, retry_failed=1, dry_run=1, allow_partial=1, "
    "overrides=1, address=1, quiet=1)",
    "pipeline:curate(folder, out, *, overrides=1, quiet=1)",
    "pipeline:status(workspace)",
    "pipeline:export(workspace, format, to, **options)",
    "pipeline.lookup:lookup(workspace, queries, *, files=1)",
    "pipeline.takedown:takedown(workspace, queries, reason, *, confirm=1)",
    "pipeline.audit:audit(location)",
    "pipeline.review:serve(workspace, port=1, announce=1)",
    "pipeline.publish:export_hf(workspace, to, *, name=1, version=1, contact=1, license=1, previous=1, all_pixels=1)",
    "pipeline.publish:restore(folder, *, contact=1, originals=1, download=1)",
    "evaluation.config:load_config(path, overrides=1, each_model=1)",
    "evaluation.run:evaluate(dataset, out, config)",
    "evaluation.run:answer(dataset, out, config)",
    "evaluation.run:score(out, config)",
    "evaluation.run:add_predictions(dataset, predictions, out, config, name=1)",
    "evaluation.run:dry_run(dataset, out, config)",
    "evaluation.report:compare(folders, out, *, allow_mismatch=1)",
    "evaluation.retrieval.run:retrieve(dataset, scorer, *, instructions=1, lengths=1, level=1)",
    "evaluation.retrieval.scorers:open_scorer(model, *, base_url=1, api_key_env=1, max_tokens=1)",
    # What plug-ins call, make or override.
    "ontology:load_pack(path=1)",
    "models.chat:Reply(text, input_tokens=1, output_tokens=1, finish=1, cached=1)",
    "models.encoders:Encoder.embed_pixels(self, pixels)",
    "models.encoders:Encoder.embed_texts(self, texts)",
    "stages.crawl:Candidate(url, page_url=1, license=1, author=1, title=1)",
    "stages.crawl.sources.search:Service.get(self, url, *, pause=1, headers=1)",
    "stages.crawl.sources.search:Service.get_json(self, url, *, pause=1, headers=1)",
    "evaluation.systems:Note(text, images=1, sources=1)",
    "evaluation.systems:Question(text, date=1)",
    "evaluation.systems:Session(number, date, turns)",
    "evaluation.systems:Turn(id, session, position, date, role, speaker, text, images=1)",
    "evaluation.systems:Tools.ask(self, prompt, purpose=1, max_tokens=1, images=1)",
    "evaluation.systems:Tools.ask_all(self, prompts, purpose=1, max_tokens=1)",
    "evaluation.systems:Tools.chat(self, messages, purpose, max_tokens)",
    "evaluation.systems:Tools.embed(self, texts)",
    "evaluation.systems:Tools.picture_scores(self, query, images)",
    "evaluation.systems:Tools.count(self, text, images=1)",
    "models.tokens:TokenCounter.session(self, texts, images)",
]

# What the functions return, which is also what the commands print with --json.
FIELDS = {
    "models.chat:Request": "messages purpose max_tokens temperature seed attempt json_schema",
    "pipeline.ledger:Status": "workspace running stages questions fingerprint",
    "pipeline.ledger:StageStatus": "name fresh why tables seconds usage estimate notes shortfalls",
    "pipeline.ledger:TableStatus": "name kept rejected failed reasons",
    "pipeline.audit:Audit": "questions histories findings",
    "manifests.receipts:Receipt": "id reason queries unmatched pictures sessions questions evidence_for stale_exports "
    "evaluations started_at finished_at questions_dropped questions_repaired evaluations_not_reached",
    "pipeline.publish:Publication": "name version published fingerprint canary contact license changes items",
    "pipeline.publish:Restored": "present restored reencoded missing damaged removed",
    "evaluation.report:Summary": "runs lengths differences ability_correlations mismatches notes",
    "evaluation.report.summary:Difference": "first second difference",
    "evaluation.report.summary:RunSummary": "run datasets judges answers unscored failed_calls failed_judgments cut "
    "accuracy by_ability by_subtype by_length by_tag by_ability_and_length coverage accuracy_when_attempted "
    "refusal_accuracy evidence_recall failures input_tokens output_tokens judge_tokens cost judge_cost",
    "evaluation.estimate:RunEstimate": "run questions too_long calls input_tokens output_tokens cost",
    "evaluation.rows:Scored": "run model system dataset question_id length suite ability subtype persona tags question "
    "gold form acceptable rivals options nuggets rationale prediction error turns_cut evidence_recall input_tokens "
    "output_tokens cost pictures key score scorer judge refused judge_error details judge_tokens judge_cost",
}

COMMAND_LINES = [
    "init web --to a.yaml",
    "build a.yaml --out w --only plan --from plan --until vet --force --retry-failed --dry-run --allow-partial "
    "--set a=1 --set b=2 --address auto",
    "prefetch web --set a=1",
    "status w --json",
    "curate photos --out w --set a=1",
    "lookup w abcd a.jpg --author A --site a.org --list a.txt --json",
    "takedown w abcd a.jpg --reason why --author A --site a.org --list a.txt --yes --json",
    "audit w --json",
    "review w --port 0",
    "export w --format hf --to d --name N --release-version 1.0.0 --contact c --license mit --previous p --all-pixels",
    "restore d --contact c --originals o --allow-private --json",
    "eval w --out e --system full --system bm25 --model a --model b --config c.yaml --base-url u --api-key-env K "
    "--no-images --price 1 2 --context-tokens 9 --overflow cut --answer-tokens 9 --length 8k --length 32k --subset 5 "
    "--judge j --judge-base-url u --judge-price 1 2 --judge-mode all --budget 2 --no-score --dry-run --json",
    "score w --predictions p --out e --name n --length 8k --subset 5 --config c --judge j --judge-base-url u "
    "--api-key-env K --judge-mode all --json",
    "report a b --out c --allow-mismatch --json",
    "retrieve w --model m --base-url u --api-key-env K --max-tokens 9 --instructions --instructions-file i.json "
    "--length 8k --level turn --json",
]

CHAT = (
    "model backend strong sees_images temperature extra_body quantize tile_images base_url api_key_env concurrency "
    "timeout_s outage_s device input_price output_price"
)
MODELS = {
    "embedder": "model backend max_tokens base_url api_key_env outage_s device",
    "tokens": "tokenizer image_tokens",
    "siglip": "backend compile model revision",
    "judge": CHAT,
}
BUILD_KEYS = MODELS | {
    "": "seed suite lengths pack",
    **dict.fromkeys(("writer", "assistant", "vision"), CHAT),
    "clip": "backend compile model pretrained",
    "topics": "entities tracks subtopics",
    "crawl": "sources folder urls contact per_entity licenses mirrors",
    "crawl.download": "host_pause concurrency deadline retries longest_wait max_bytes allow_private",
    "score": "max_pixels",
    "screen": "relevance min_clip_score min_siglip_score min_caption_score captions watermark stock_hosts name_printed "
    "person blank min_side per_entity every_check",
    "dedup": "phash_bits neighbours verify",
    "plan": "questions mix spare_share personas rivals exchanges year proposals",
    "plan.beam": "conversations domains questions_per_ability exchanges exchange_tokens",
    "plan.amber": "conversations sessions questions small_talk levels reasoning content tasks adversarial",
    "render": "wear",
    "abstract": "backgrounds reword spares",
    "dialogue": "user_words assistant_words attempts semantic_threshold pool filler_files",
    "vet": "checks",
    "assemble": "min_fill text_per_image accepted_only",
    "export": "image_urls",
    "run": "cpus gpus max_workers max_cost",
}
EVAL_KEYS = MODELS | {
    "": "lengths subset seed answer_tokens overflow judge_mode budget locomo_captions",
    "models": f"{CHAT} label context_tokens",
    "systems": "name options label",
}
SUBTYPES = (
    "entity previnfo arithmetic counting entity_resolution duration_comparison order_ranking temporal_info_extraction "
    "knowledge_update answer_refusal"
)
SYSTEM_OPTIONS = {
    **dict.fromkeys(("full", "session", "no-context", "text-only", "evidence"), ""),
    **dict.fromkeys(("bm25", "dense", "hybrid"), "top_k images"),
    "multimodal": "top_k top_pictures",
    "caption": "top_k",
    "mem0": "top_k infer",
    "session-first": "top_sessions top_windows",
    "light": "episodic working scratchpad noise_filter top_k bm25_weight working_pairs context_tokens "
    "scratchpad_tokens note_tokens read_words",
}
ROUTES = {
    "GET": "/ /images /sessions /questions /lookup /review /review/questions /review/evidence /review/haystack /blind "
    "/blind/answer /blind/grade /images/a /sessions/a /questions/a /pictures/small/a /pictures/large/a",
    "POST": "/reviewer /audit /lookup /blind/answer /blind/grade /images/a /sessions/a /questions/a",
}


def named(path):
    module, _, names = path.partition(":")
    found = importlib.import_module(f"haywright.{module}")
    for name in names.split("."):
        found = getattr(found, name)
    return found


@pytest.mark.parametrize("call", CALLS, ids=lambda call: call.partition("(")[0])
def test_every_call_still_binds(call):
    path, _, arguments = call.partition("(")
    then = inspect.signature(eval(f"lambda {arguments[:-1]}: 0")).parameters.values()
    now = inspect.signature(named(path))
    placed = [each.name for each in then if each.kind == each.POSITIONAL_OR_KEYWORD]
    assert now.bind(*placed).arguments == {name: name for name in placed}
    now.bind(**{each.name: 1 for each in then})
    now.bind(*(each.name for each in then if each.name in placed and each.default is each.empty))


@pytest.mark.parametrize(("path", "names"), FIELDS.items())
def test_results_keep_their_fields(path, names):
    kind = named(path)
    fields = [each.name for each in dataclasses.fields(kind)] if dataclasses.is_dataclass(kind) else kind.model_fields
    assert set(names.split()) <= set(fields)


@pytest.mark.parametrize("line", COMMAND_LINES, ids=lambda line: line.split()[0])
def test_every_flag_is_still_taken(line):
    command, bound, _ = create_app().parse_args(shlex.split(line), exit_on_error=False)
    inspect.signature(command).bind(*bound.args, **bound.kwargs)


def keys_of(model, section=""):
    for name, field in model.model_fields.items():
        yield section, name
        kinds = [field.annotation]
        for kind in kinds:
            kinds += typing.get_args(kind)
            if inspect.isclass(kind) and issubclass(kind, BaseModel):
                yield from keys_of(kind, f"{section}.{name}".lstrip("."))


@pytest.mark.parametrize(("model", "keys"), [(Config, BUILD_KEYS), (EvalConfig, EVAL_KEYS)], ids=["build", "eval"])
def test_every_config_key_is_still_there(model, keys):
    assert {(section, name) for section, names in keys.items() for name in names.split()} <= set(keys_of(model))


def test_every_preset_subtype_and_check_is_still_known():
    for preset in ("web", "memlens", "beam", "amber"):
        assert load_config(preset).suite == ("memlens" if preset == "web" else preset)
    values = {
        "plan.mix": dict.fromkeys(SUBTYPES.split(), 1),
        "vet.checks": ["question_only", "text_judge", "photo", "evidence_answer", "forced_answer"],
        "topics.tracks": {"identification": 0.4, "experience": 0.4, "document": 0.2},
    }
    stages = select_stages(load_config("sample", values))
    order = "topics crawl score screen dedup plan render abstract dialogue vet assemble export"
    assert [stage.name for stage in stages] == order.split()
    for stage in stages:
        if stage.name in ("topics", "plan", "vet"):
            stage.check()


@pytest.mark.parametrize(("name", "options"), SYSTEM_OPTIONS.items())
def test_every_system_takes_its_options(name, options):
    assert list(find_system(name, dict.fromkeys(options.split(), 1)).options) == options.split()


def test_every_route_of_the_review_app_is_still_served(monkeypatch):
    monkeypatch.setattr(server, "Workspace", str)
    routes = server.create_app("unopened").url_map.bind("localhost")
    assert [path for method, paths in ROUTES.items() for path in paths.split() if not routes.test(path, method)] == []


def test_the_errors_and_the_built_in_pack():
    assert [(issubclass(kind, HaywrightError), kind.exit_status) for kind in (InputError, Stopped)] == [
        (True, 2),
        (True, 3),
    ]
    assert load_pack().find("tour eiffel").giveaways == ("iron tower in Paris", "Iron Lady")
    assert load_pack().category("bridge").anaphors[0] == "the bridge in this photo"
