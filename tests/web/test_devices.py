"""What real browsers do to the page: dropped pixels, refused wake locks, and an iPad's full screen."""

import pytest

from host_tools.web.page_words import WORDS

pytestmark = pytest.mark.browser
PICTURES = "[...document.querySelectorAll('.view > canvas:first-child')].map((canvas) => canvas.toDataURL())"
WIPE = "document.querySelectorAll('canvas').forEach((canvas) => canvas.getContext('2d').reset())"
IPAD = """
    Object.defineProperty(navigator, 'userAgent', { value: 'Mozilla/5.0 (Macintosh; Intel Mac OS X)' });
    Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 });
"""
# As WebKit, which gives no lock until a gesture has led to one.
SAFARI_LOCKS = """
    window.locks = new Set();
    navigator.wakeLock.request = async () => {
        if (!/up|end|key/.test(window.event?.type)) throw new DOMException('no', 'NotAllowedError');
        const lock = { release: async () => (locks.delete(lock), lock.onrelease?.()) };
        return locks.add(lock) && lock;
    };
"""


@pytest.mark.parametrize(("query", "screen"), [("?rules=classic", "phone"), ("?board=duel", "computer")])
def test_pixels_that_the_browser_drops_are_put_back(play, query, screen):
    tab = play(query, screen)
    before = tab.page.evaluate(PICTURES)
    for sign in [
        "for (const type of ['contextlost', 'contextrestored']) for (const canvas of "
        "document.querySelectorAll('canvas')) canvas.dispatchEvent(new Event(type))",
        "document.dispatchEvent(new Event('visibilitychange'))",
        "dispatchEvent(new Event('pageshow'))",
    ]:
        tab.page.evaluate(WIPE)
        assert tab.page.evaluate(PICTURES) != before
        tab.page.evaluate(f"() => {{ {sign} }}")
        assert tab.page.evaluate(PICTURES) == before


def test_a_wake_lock_that_is_refused_or_taken_back_is_asked_for_at_the_next_touch(play):
    tab, felt = play("?rules=classic", script=SAFARI_LOCKS), (2, 370)
    assert tab.page.evaluate("locks.size") == 0
    for _ in range(2):
        assert tab.tap(felt).tap(felt).page.evaluate("locks.size") == 1
        tab.page.evaluate("[...locks][0].release()")
    tab.tap(felt).show(False)
    assert tab.page.evaluate("locks.size") == 0


def test_an_ipad_is_offered_the_home_screen_in_place_of_full_screen(play):
    tab = play(screen="tablet", script=IPAD)
    tab.read().page.get_by_role("button", name=WORDS["home"]).tap()
    tab.picture("tablet-home-screen", "#home")
    assert "Add to Home Screen" in tab.page.inner_text("#home")
    assert tab.page.evaluate("document.fullscreenElement") is None
    assert play(script="navigator.standalone = true").page.is_hidden(".page [data-extra=full]")


def test_another_tablet_is_offered_full_screen_until_it_has_it(play):
    tab = play(screen="tablet")
    tab.read().page.get_by_role("button", name=WORDS["full"]).tap()
    tab.page.wait_for_selector(".page [data-extra=full]", state="hidden")
    assert tab.page.evaluate("document.fullscreenElement !== null")
