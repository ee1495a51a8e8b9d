"""Every page, as HTML."""

import pytest

from host_tools.art import every_page
from host_tools.languages.catalogue import name_of
from spit.catalogue import words
from spit.pages import LIST, TROPHY, Item, Page

from .showing import show

pytestmark = pytest.mark.browser

# Playwright's `wait_for_function` looks again only when the virtual clock moves, so this watches for itself.
SHRUNK = """new Promise((resolve, reject) => {
    const body = document.querySelector('.body');
    new ResizeObserver(() => body.clientHeight < 200 && resolve()).observe(body);
    AbortSignal.timeout(30_000).onabort = () => reject(new Error('It never shrank.'));
})"""
FAULTS = """() => {
    const all = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.offsetWidth);
    const buttons = all('#table button:not(.pause)'), bodies = all('.page:not([data-kind=trophy]) .body');
    const words = all('.page :is(h1, p, :not(.round) > * > .label, button:not([aria-current], .round))');
    const covered = (button) => {
        const { left, top, right, bottom, width, height } = button.getBoundingClientRect();
        const [x, y] = [left + width / 2, top + height / 2];
        return [[x, top + 1], [x, bottom - 1], [left + 1, y], [right - 1, y]]
            .some((point) => !button.contains(document.elementFromPoint(...point)));
    };
    return Object.entries({
        'too long': bodies.filter((each) => each.scrollHeight > each.clientHeight + 1),
        'too wide': words.filter((each) => each.scrollWidth > each.clientWidth + 1),
        'too small': buttons.filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44),
        'covered': buttons.filter(covered),
        'not worded': words.filter((each) => !each.textContent.trim() || each.textContent.includes('{')),
        'no picture': all('.page img').filter((each) => !each.src.startsWith('data:image/png')),
    }).flatMap(([fault, found]) => found.map((each) => `${fault}: ${each.textContent}`));
}"""


def entry_of(said):
    return name_of(said[0] if isinstance(said, tuple) else said).split()[0]


def fullest():
    """Of the pages whose titles are one entry in the catalogue, the one with the most on it."""
    found = sorted(every_page.pages(), key=lambda each: len([*each[0].items, *each[0].lines, *each[0].cast]))
    return {(page.kind, entry_of(page.title), shared): (page, shared) for page, shared in found}.values()


@pytest.mark.parametrize(
    ("screen", "language"),
    [
        ("small-phone", "de"),
        ("phone-wide", "fr"),
        ("tablet", "es"),
        ("tablet-wide", "de"),
        ("computer", "en"),
    ],
)
def test_all_of_every_page_shows_and_its_buttons_are_a_fingers_size(play, screen, language):
    tab, faults = play(f"?language={language}", screen), []
    for at, (page, shared) in enumerate(fullest()):
        show(tab, page, [0, 1] if shared else [0])
        tab.picture(f"{screen}-page-{at:02}")
        faults += tab.page.evaluate(FAULTS)
    assert (
        not faults and tab.page.evaluate("[...document.fonts].map((font) => font.status)") == ["loaded"] * 2
    )


def test_words_stay_text_stars_are_counted_aloud_and_any_switch_has_an_icon(play):
    tab, item = play(), Item("<img src=x>{0}", lambda: None)
    new_rule = Item("No wrap", lambda: None)
    item.stars, new_rule.value = [2, 1, 0], False
    show(tab, Page(LIST, (words.NAME_WINS, "<b>{"), [item, new_rule]), [0])
    assert tab.page.get_by_role("switch").locator("svg").bounding_box()["width"] > 16
    assert tab.title() == "<b>{ wins" and not tab.page.locator("#pages :is(b, img)").count()
    assert tab.page.get_by_role("button", name="<img src=x>{0} Stars: 2 of 3").is_visible()


def test_a_page_that_cannot_fit_scrolls_and_that_chooses_nothing(play):
    tab = play().to_the_title().menu().choose(words.PLAYERS, words.NAME + 2, words.HELP).read()
    tab.page.set_viewport_size({"width": 200, "height": 260})
    tab.page.evaluate(SHRUNK)
    x, y = tab.on(words.HELP_KIND + 1)
    tab.drag((x, y), *[(x, y - up) for up in range(10, 80, 10)])
    assert tab.page.evaluate("document.querySelector('.body').scrollTop") > 0
    assert tab.page.get_by_role("switch", checked=True).all_inner_texts() == ["Lock-outs\nWait after an oops"]


def test_the_trophy_has_confetti_unless_less_motion_is_wanted(play):
    tab = play()
    show(tab, next(page for page, _ in fullest() if page.kind == TROPHY), [0])
    assert tab.page.is_visible(".cup .face") and tab.page.evaluate("document.getAnimations().length") > 20
    tab.page.emulate_media(reduced_motion="reduce")
    assert tab.page.is_visible(".cup .face") and tab.page.evaluate("document.getAnimations().length") == 0
