"""Puts any page on show, with no need to play until it comes."""

import json

SHOW = """
import json
from host_tools.web.inside.host import host
from host_tools.web.inside.presenter import HtmlPresenter
from spit.pages import Item, Page
from spit.scenes.dialogue import Dialogue

def built(value):
    if isinstance(value, list):
        return tuple([built(each) for each in value])
    if not isinstance(value, dict):
        return value
    made = Page(0, "") if "kind" in value else Item("")
    for name in value:
        acts = name == "action" and value[name]
        setattr(made, name, actions.setdefault(acts, lambda: None) if acts else built(value[name]))
    return made

actions, (page, seats) = {}, json.loads(given)
HtmlPresenter.sitting = seats  # so that a title has only its half
host.app.scene = Dialogue(host.app, seats, lambda seat: built(page), len(seats))
"""


def show(tab, page, seats):
    """Its choices do nothing."""
    plain = lambda value: id(value) if callable(value) else vars(value) | {"timeout": None}  # noqa: E731
    given = json.dumps([page, seats], default=plain)
    tab.in_python("python.globals.set('given', given[1]), python.runPython(given[0])", [SHOW, given])
    tab.wait(1000)
