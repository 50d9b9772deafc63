"""The review app as its users meet it. One Chromium serves all the tests, and each has a copy of one workspace."""

import contextlib
import json
import shutil

import pytest
from playwright.sync_api import expect

from haywright.manifests import tables
from haywright.manifests.plans import QuestionPicture
from haywright.manifests.store import Store
from haywright.models.decode import decode, encode_jpeg
from haywright.pipeline import build, status
from haywright.pipeline.cli import main
from haywright.pipeline.lookup import lookup
from haywright.pipeline.summary import remarks
from haywright.pipeline.takedown import takedown
from tests.doubles import chat, embedder
from tests.doubles.pictures import scene
from tests.doubles.workspace import inline_workers
from tests.support.browser import chromium, served
from tests.support.reviews import answerable, kept, released, replace_table, reviews

MARKUP = "<img src=x><b id=injected>"


@pytest.fixture(scope="module")
def browser():
    with chromium() as opened:
        yield opened


@pytest.fixture
def visit(browser, run):
    """Opens a page as a named person. At the end, no script has failed and no other host was asked."""
    errors, requests, addresses = [], [], {}
    with contextlib.ExitStack() as stack:

        def open_page(path, name="Ada", workspace=run):
            if workspace not in addresses:
                addresses[workspace] = stack.enter_context(served(workspace))
            context = browser.new_context(base_url=addresses[workspace], viewport={"width": 1280, "height": 720})
            stack.callback(context.close)
            context.add_cookies([{"name": "reviewer", "value": name, "url": addresses[workspace]}] if name else [])
            page = context.new_page()
            page.on("pageerror", errors.append)
            page.on("request", lambda request: requests.append(request.url))
            page.goto(path)
            return page

        yield open_page
    assert errors == []
    assert all(url.startswith("http://127.0.0.1:") for url in requests)


def press(page, key):
    with page.expect_navigation():
        page.keyboard.press(key)


def click(page, selector):
    with page.expect_navigation():
        page.click(selector)


def decide(page, key, reason="why"):
    page.keyboard.type(key + reason)
    press(page, "Enter")


def revise(page, field, text):
    page.keyboard.press("e")
    page.fill(f"textarea[name='{field}']", text)
    page.keyboard.press("Escape")
    decide(page, "v")


def shows_pictures(page, selector="main img"):
    page.wait_for_function("selector => document.querySelector(selector).naturalWidth > 0", arg=selector)
    return True


def used_photo(run):
    rows = lookup(run, [image.sha256 for image in kept(run, tables.RELEASED_IMAGES)])
    return next(row for row in rows if row["evidence_for"] and row["source"] == "folder")


def test_a_reviewer_works_by_keyboard(run, visit):
    page = visit("/review", name=None)
    page.fill("[name=name]", "Zoë")
    press(page, "Enter")
    press(page, "1")
    first = page.url
    press(page, "a")
    assert page.url != first
    decide(page, "r", "ambiguous")
    page.keyboard.type("eSay: ")
    page.keyboard.press("Escape")
    decide(page, "v", "clearer")
    assert [(each.reviewer, each.decision, each.reason) for each in reviews(run)] == [
        ("Zoë", "accept", ""),
        ("Zoë", "reject", "ambiguous"),
        ("Zoë", "revise", "clearer"),
    ]
    assert "Say: " in reviews(run)[-1].revision["text"]


def test_crawled_text_stays_text(run, visit):
    credits = run.parent / "photos/credits.csv"
    credits.write_text(credits.read_text().replace("Ana", MARKUP))
    build(None, run, until="dedup", quiet=True)
    page = visit("/lookup")
    with page.expect_navigation():
        page.set_input_files("[name=picture]", run.parent / "photos/Koala/0.jpg")
    for _ in ("the lookup", "the picture's own page"):
        assert MARKUP in page.inner_text("dl")
        assert page.locator("#injected").count() == 0
        assert shows_pictures(page)
        click(page, ".tile")


def test_a_refused_revision_is_mended_and_stored_once(run, visit):
    question = answerable(run)[0]
    page = visit(f"/questions/{question.id}?round=questions")
    revise(page, "text", "What was it?")
    expect(page.get_by_role("alert").first).to_be_in_viewport()
    for _ in range(2):  # `e` opens the editor, and never closes it
        page.keyboard.press("e")
        expect(page.locator("textarea")).to_be_focused()
        page.keyboard.press("Escape")
    page.fill("textarea", f"Remind me. {question.text}")
    page.keyboard.press("Escape")
    decide(page, "v", "a clearer start")
    assert [(each.item_id, each.decision, each.reason) for each in reviews(run)] == [
        (question.id, "revise", "a clearer start")
    ]


def test_a_held_key_acts_once(run, visit):
    page = visit("/review/questions")
    with page.expect_navigation():
        page.keyboard.down("a")
    for key in "aaarrr":
        page.keyboard.down(key)
    expect(page.locator("[name=reason]")).to_be_focused()
    assert page.input_value("[name=reason]") == ""
    assert [each.decision for each in reviews(run)] == ["accept"]


def test_an_edit_is_not_dropped_by_accepting_or_skipping(run, visit):
    page, warnings = visit("/review/questions"), []
    page.on("dialog", lambda dialog: (warnings.append(dialog.type), dialog.dismiss()))
    page.keyboard.type("eSay: ")
    page.keyboard.press("Escape")
    press(page, "a")
    expect(page.get_by_role("alert")).to_contain_text("You have edited the text")
    with page.expect_event("dialog"):
        page.keyboard.press("n")
    assert (warnings, reviews(run)) == (["beforeunload"], [])
    assert "Say: " in page.input_value("textarea")
    click(page, "text=Discard my edit")
    press(page, "a")
    assert [each.decision for each in reviews(run)] == ["accept"]


def test_a_decision_is_found_again_and_withdrawn(run, visit):
    page = visit("/review/haystack")
    session = page.url.split("/")[-1].partition("?")[0]
    decide(page, "r", "dull")
    press(page, "p")
    expect(page.locator("main .badge.rejected")).to_be_visible()
    assert session in page.url
    build(None, run, allow_partial=True, quiet=True)
    page.goto("/sessions?status=rejected")
    expect(page.locator("tr", has_text=session)).to_contain_text("review")
    page.goto("/review")
    press(page, "m")
    expect(page.locator("tr", has_text=session)).to_contain_text("dull")
    click(page, "text=Withdraw")
    expect(page.locator("main")).to_contain_text("You have decided nothing yet")
    page.goto("/review/haystack")
    assert session in page.url
    page.goto(f"/sessions?q={session}")
    expect(page.locator("tr", has_text=session)).to_contain_text("kept")


def test_accepting_my_own_revision_stores_nothing_and_pages_show_its_text(run, visit):
    question = answerable(run)[0]
    session = next(each for each in kept(run, tables.SESSIONS) if each.id == question.evidence[0].session_id)
    turn = next(turn for turn in session.turns if turn.id == question.evidence[0].turn_id)
    page = visit(f"/questions/{question.id}")
    revise(page, "text", f"Remind me. {question.text}")
    press(page, "a")
    page.goto(f"/sessions/{session.id}")
    revise(page, turn.id, f"Hello again! {turn.text}")
    assert [each.decision for each in reviews(run)] == ["revise", "revise"]
    expect(page.locator("main")).to_contain_text("Evidence for Remind me.")
    page.goto(f"/questions?q={question.id.upper()}")
    expect(page.locator("td a")).to_contain_text("Remind me.")
    click(page, "td a")
    expect(page.locator(".turn.evidence").first).to_contain_text("Hello again!")


def test_two_peoples_revisions_both_stay(run, visit):
    question = answerable(run)[0]
    session = next(each for each in kept(run, tables.SESSIONS) if each.id == question.evidence[0].session_id)
    first, second = session.turns[:2]
    ada, ben, cy = (visit(f"/sessions/{session.id}", name) for name in ("Ada", "Ben", "Cy"))
    revise(ada, first.id, f"Hello again! {first.text}")
    revise(ben, second.id, f"Good morning! {second.text}")
    revise(cy, first.id, f"Greetings! {first.text}")
    expect(cy.get_by_role("alert")).to_contain_text("It now reads: “Hello again!")
    build(None, run, allow_partial=True, quiet=True)
    text = json.dumps(released(run)[question.id])
    assert "Hello again!" in text and "Good morning!" in text and "Greetings!" not in text


def test_a_second_person_decides_unaided_on_the_text_that_they_saw(run, visit):
    refused, question = answerable(run)[:2]
    ada = visit(f"/questions/{refused.id}")
    decide(ada, "r", "too easy")
    cy = visit(f"/questions/{refused.id}", "Cy")
    assert not any(word in cy.inner_text("main") for word in ("Ada", "too easy", "rejected"))
    press(cy, "a")
    expect(cy.locator("main")).to_contain_text("too easy")

    cy.goto(f"/questions/{question.id}")
    ada.goto(f"/questions/{question.id}")
    revise(ada, "text", f"Remind me. {question.text}")
    press(cy, "a")
    expect(cy.get_by_role("alert")).to_contain_text("revised while your page was open")
    press(cy, "a")
    press(ada, "w")
    lower = visit("/review/mine", "cy")
    expect(lower.locator("tr", has_text=question.id)).to_contain_text("no longer counts")
    lower.goto(f"/questions/{refused.id}")
    decide(lower, "r")
    lower.goto("/review")
    assert lower.locator("tr", has_text="Ada and").all_inner_texts() == ["questions\tAda and Cy\t1\t100%\t–"]


def test_a_question_cannot_be_revised_to_hold_its_answer(run, visit):
    built, page = answerable(run)[0], visit("/review")
    for form, answer, addition in [
        ("money", "$12.50", " Was it 12.5 dollars?"),
        ("integer", "3", " I think it was three."),
        ("date", "2024/03/03", " On March third, 2024?"),
        ("phrase", "Café Olé", " Or was it cafe-ole?"),
        ("phrase", "Café Olé", "\nCafé Olé"),
    ]:
        question = built.replace(answer=answer, answer_form=form, acceptable_answers=[], options=[])
        replace_table(run, tables.VETTED_QUESTIONS, [question.replace(evidence=[], distractor_session_ids=[])])
        page.goto(f"/questions/{question.id}")
        revise(page, "text", question.text + addition)
        assert page.get_by_role("alert").all_inner_texts() == ["It gives the answer away."], addition
        click(page, "text=Discard my edit")
    assert reviews(run) == []


def test_blind_answers_are_scored_as_the_command_does_and_can_be_changed(run, visit, tmp_path, capsys):
    page = visit("/blind/answer")
    skipped = page.input_value("[name=id]")
    click(page, "text=Skip")
    assert page.input_value("[name=id]") != skipped
    question = next(each for each in answerable(run) if each.answer_form in ("money", "integer", "phrase"))
    page.goto(f"/blind/answer?id={question.id}")
    expect(page.locator("[name=answer]")).to_be_focused()
    page.keyboard.type("a tpyo")
    press(page, "Enter")
    click(page, "text=Change it")
    assert page.input_value("[name=answer]") == "a tpyo"
    words = f"I believe the answer is {question.answer}."
    page.fill("[name=answer]", words)
    press(page, "Enter")
    page.goto("/blind")
    assert page.locator("tr", has_text="Ada").inner_text().split() == ["Ada", "1", "1", "0", "0"]

    from haywright.evaluation.rows import SCORES, Scored, read_rows

    (tmp_path / "mine.jsonl").write_text(json.dumps({"question_id": question.id, "prediction": words}))
    main(["score", str(run), "--predictions", str(tmp_path / "mine.jsonl"), "--out", str(tmp_path / "scores")])
    assert {row.question_id: row.score for row in read_rows(tmp_path / "scores" / SCORES, Scored)}[question.id] == 1


def test_lookup_shows_uses_and_pictures_that_left_the_tables(run, visit):
    photo = used_photo(run)
    page = visit(f"/lookup?what={photo['sha256']}")
    card = page.locator(".found", has_text=photo["sha256"])
    for name in (*photo["sessions"], *photo["questions"]):
        expect(card.get_by_role("link", name=name).first).to_be_visible()
    (run.parent / "photos" / photo["file"]).write_bytes(encode_jpeg(scene("another", "red")))
    build(None, run, until="dedup", quiet=True)
    page.reload()
    assert photo["sha256"] in card.locator("img").get_attribute("src")
    assert card.locator(".tile").count() == 0  # its id is another picture's now
    page.goto(f"/lookup?what={photo['questions'][0]}")
    assert page.url.endswith(f"/questions/{photo['questions'][0]}")


def test_back_after_a_takedown_says_that_the_picture_was_removed(run, visit):
    photo = used_photo(run)
    page = visit(f"/sessions/{photo['sessions'][0]}")
    click(page, f"a[href='/pictures/{photo['sha256']}']")
    page.goto("/lookup")
    with page.expect_navigation():
        upload = encode_jpeg(decode(Store(run).blobs.get(photo["sha256"])).image, 400)
        page.set_input_files("[name=picture]", {"name": "a.jpg", "mimeType": "image/jpeg", "buffer": upload})
    click(page, ".tile")
    page.goto("/")
    takedown(run, photo["sha256"], "The photographer asked")
    for path, says in [
        ("/images/", ""),
        ("/lookup?", "The photographer asked"),
        ("/lookup", None),
        ("/pictures/", ""),
        ("/sessions/", ""),
    ]:
        page.go_back()
        assert path in page.url
        if says is not None:
            expect(page.locator("main")).to_contain_text("removed by a takedown")
            expect(page.locator("main")).to_contain_text(says)
            assert page.locator(f"img[src*='{photo['sha256']}']").count() == 0


def test_the_audit_runs_again_after_a_repair(run, visit):
    file = next((run / "release/release_images").iterdir())
    shutil.move(file, run / "aside")
    page = visit("/")
    click(page, "text=Audit this release")
    expect(page.locator("#verdict .badge")).to_have_text("failed")
    shutil.move(run / "aside", file)
    click(page, "text=Audit it again")
    expect(page.locator("#verdict .badge")).to_have_text("passed")
    expect(page.locator("#verdict")).to_contain_text(f"UTC. {len(released(run))} questions")
    expect(page.locator("#verdict")).to_contain_text("0 failed")
    expect(page.locator("#verdict + table")).to_contain_text("commonest share")


def test_the_overview_has_the_notes_and_explains_reasons(run, visit):
    build(
        None,
        run,
        overrides=["assemble.accepted_only=true", "screen.min_side=400"],
        allow_partial=True,
        start="assemble",
        quiet=True,
    )
    page = visit("/")
    assert page.locator(".notes li").all_inner_texts() == remarks(status(run))
    expect(page.locator(".problem").first).to_contain_text("ran short")
    expect(page.locator("dl")).to_contain_text("Nobody has accepted it")
    page.goto("/images?reason=too_small")
    expect(page.locator("main")).to_contain_text("under 400 pixels (screen.min_side)")


def test_a_long_history_and_a_questions_picture_show(run, visit):
    question, photo = answerable(run)[0], used_photo(run)
    picture = QuestionPicture(sha256=photo["sha256"], box=[0.1, 0.1, 0.7, 0.7], seed=1)
    carrying = question.replace(text="When did I see <image>?", pictures=[picture], labels={"grain": "region"})
    replace_table(run, tables.VETTED_QUESTIONS, [carrying])
    history = next(each for each in kept(run, tables.HISTORIES) if each.question_id == question.id)
    long = history.replace(budget=2**18, session_ids=[*history.session_ids, *map(str, range(1500))])
    replace_table(run, tables.HISTORIES, [long])
    page = visit(f"/questions/{question.id}")
    expect(page.locator(".map")).to_contain_text("256k")
    mark = page.locator("rect.evidence").first.bounding_box()
    assert mark["width"] >= 3 and mark["height"] >= 10
    expect(page.locator("dl")).to_contain_text("grain: region")
    assert shows_pictures(page, ".asked img")
    page.goto(f"/blind/answer?id={question.id}")
    assert shows_pictures(page, ".asked img")
    page.goto("/questions?grain=region")
    expect(page.locator("td a")).to_have_text("When did I see [picture]?")


def test_an_amber_question_shows_the_turn_that_it_asks_about(visit, tmp_path):
    scripted = {"writer.model": "scripted", "writer.backend": chat.BACKEND, "embedder.backend": embedder.BACKEND}
    with inline_workers():
        build("amber", tmp_path / "amber", overrides=scripted, until="assemble", quiet=True)
    turns = {turn.id: turn for session in kept(tmp_path / "amber", tables.SESSIONS) for turn in session.turns}
    question = next(each for each in kept(tmp_path / "amber", tables.QUESTIONS) if each.anchor_turn_id)
    for path in (f"/questions/{question.id}", f"/blind/answer?id={question.id}"):
        page = visit(path, workspace=tmp_path / "amber")
        expect(page.locator(".turn.anchor")).to_contain_text(turns[question.anchor_turn_id].text)


def test_errors_are_pages_of_the_app(visit):
    page = visit("/questions/q_gone")
    for path, says in [("/questions/q_gone", "has no question q_gone"), ("/nowhere", "no such page")]:
        assert page.goto(path).status == 404
        expect(page.get_by_role("alert")).to_contain_text(says)
        expect(page.get_by_role("link", name="Overview")).to_be_visible()
