"""A browser in a language of its own, and all the words that it has shown."""

import json
import re
from pathlib import Path

from tests.support.players import boldest
from tests.support.remote import Remote

_GATHER = Path(__file__).with_name("words-shown.js").read_text()


def gathering(tab):
    tab.page.add_init_script(_GATHER)
    return tab


def texts_shown(tab):
    """Since the page was loaded."""
    return set(tab.page.evaluate("[...wordsShown]"))


def words_in(texts):
    return {word for text in texts for word in re.findall(r"[^\W\d_]{2,}", text)}


def twin(site, tab):
    """The tab's own player as a program, which has no need to read."""
    remote = Remote(site)
    remote.http.headers["Accept-Language"] = tab.page.evaluate("navigator.language")
    remote.http.cookies.clear()
    remote.http.cookies.update({each["name"]: each["value"] for each in tab.page.context.cookies()})
    return remote


def play_on(site, tab, choose=boldest, done=lambda message: message["result"]):
    """Moves for the tab's player from elsewhere, and yields whenever the tab is asked to move."""
    address = {"socket": f"/ws/tables/{tab.page.url.split('/')[-2]}/"}
    with twin(site, tab).socket(address, max_queue=None) as socket:
        while not done(asked := tab.until(lambda now: now["legal"] or done(now))):
            yield asked
            socket.send(
                json.dumps({"type": "move", "turn": asked["turn"], "action": choose(asked)})
            )
            tab.until(lambda now, turn=asked["turn"]: now["turn"] > turn or not now["legal"])
