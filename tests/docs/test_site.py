"""The HTML spec, as a reader with no network sees it."""

import shutil
from collections import Counter
from html.parser import HTMLParser
from urllib.parse import unquote, urldefrag, urljoin, urlparse

import pytest
from playwright.sync_api import expect, sync_playwright

from generator.load import load
from generator.prose import declarations


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.ids, self.links, self.loads = [], set(), set()
        self.feed(path.read_text())

    def handle_starttag(self, tag, attributes):
        for name, value in attributes:
            if name == "id":
                self.ids.append(value)
            elif name in ("href", "src"):
                (self.links if tag == "a" else self.loads).add(value)


@pytest.fixture(scope="module")
def site(root, build, run):
    run("make", "docs", f"BUILD={build}", cwd=root)
    return build / "docs"


@pytest.fixture(scope="module")
def pages(site):
    return {path.as_uri(): Page(path) for path in site.rglob("*.html")}


@pytest.fixture(scope="module")
def browser(missing):
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium") or missing("chromium"))


def test_no_link_is_broken_and_nothing_loads_from_the_network(site, pages):
    files = {path.as_uri() for path in site.rglob("*")}
    anchors = {url: {"", *page.ids} for url, page in pages.items()}
    broken = []
    for url, page in pages.items():
        for link in {link for link in page.links if not urlparse(link).scheme} | page.loads:
            target, fragment = urldefrag(urljoin(url, link))
            target = target.partition("?")[0]
            if target not in files or unquote(fragment) not in anchors.get(target, {""}):
                broken.append((url, link))
    assert len(pages) > 40
    assert broken == []


def test_every_name_and_rule_has_one_anchor(root, site, pages):
    spec = load(root)
    everywhere = Counter(id for page in pages.values() for id in page.ids)
    assert [d.name for d in declarations(spec) if everywhere[d.name] != 1] == []
    for function in spec.functions.values():
        page = pages[(site / f"reference/{function.section.name}.html").as_uri()]
        assert {rule.id for rule in function.rules} <= set(page.ids)


def test_a_reader_finds_a_query_and_follows_a_rule(site, browser):
    page = browser.new_context(offline=True).new_page()
    errors = []
    page.on("pageerror", errors.append)
    page.goto((site / "index.html").as_uri())
    page.get_by_role("textbox", name="Search").fill("UR_PROGRAM_INFO_DEVICES")
    page.keyboard.press("Enter")
    page.locator("ul.search a").first.click()
    expect(page.locator(":target")).to_have_text("UR_PROGRAM_INFO_DEVICES")
    expect(page.locator(":target")).to_be_in_viewport()

    page.locator("dt:has(:target) + dd").get_by_role("link", name="urProgramCreateWithBinary").first.click()
    rule = "urProgramCreateWithBinary.hContext-not-null"
    page.locator(":target").get_by_role("link", name=rule).click()
    assert page.url.endswith(f"reference/program.html#{rule}")
    expect(page.locator("li:has(:target)")).to_contain_text("must not be null")
    page.locator("section:has(> ul :target) .prototype").get_by_role(
        "link", name="ur_context_handle_t"
    ).click()
    assert page.url.endswith("reference/context.html#ur_context_handle_t")
    assert errors == []


@pytest.mark.parametrize("name", ["index", "reference/exp/command_buffer", "reference/support-table"])
def test_pages_fit_a_phone(site, browser, name):
    page = browser.new_page(viewport={"width": 375, "height": 700})
    page.goto((site / f"{name}.html").as_uri())
    assert page.evaluate("document.querySelector('article').scrollWidth") <= 375
