from haywright.manifests.store import Store
from haywright.manifests.tables import REVIEWS
from haywright.pipeline import build
from tests.support.browser import review_page

MARKUP = "<img src=x><b id=injected>"


def test_a_reviewer_works_by_keyboard_and_sees_crawled_text_as_text(run):
    credits = run.parent / "photos/credits.csv"
    credits.write_text(credits.read_text().replace("Ana", MARKUP))
    build(None, run, quiet=True)
    with review_page(run) as page:
        requests, errors = [], []
        page.on("request", lambda request: requests.append(request.url))
        page.on("pageerror", errors.append)

        def press(key):
            with page.expect_navigation():
                page.keyboard.press(key)

        page.goto("/review")
        page.fill("[name=name]", "Zoë")
        press("Enter")
        press("1")
        first = page.url
        press("a")
        assert page.url != first
        page.keyboard.type("rambiguous")
        press("Enter")
        page.keyboard.type("eSay: ")
        page.keyboard.press("Escape")
        page.keyboard.type("vclearer")
        press("Enter")

        page.goto("/lookup")
        with page.expect_navigation():
            page.set_input_files("[name=picture]", run.parent / "photos/Koala/0.jpg")
        page.click(".tile")
        assert MARKUP in page.inner_text("dl")
        assert page.locator("#injected").count() == 0
        page.wait_for_function("() => document.querySelector('main img').naturalWidth > 0")
    reviews = sorted(Store(run).read(REVIEWS), key=lambda review: review.reviewed_at)
    assert [(each.reviewer, each.decision, each.reason) for each in reviews] == [
        ("Zoë", "accept", ""),
        ("Zoë", "reject", "ambiguous"),
        ("Zoë", "revise", "clearer"),
    ]
    assert "Say: " in reviews[-1].revision["text"]
    assert errors == []
    assert all(url.startswith("http://127.0.0.1:") for url in requests)
