"""The workshop's Python, spoken to as its page does."""

import base64
import json
import tomllib

from tavoliere.plugins.registry import find_game
from tavoliere_web.worker.shelf import Shelf, recipe
from tavoliere_web.worker.workshop.lab import Lab
from tavoliere_web.worker.workshop.workshop import Workshop


class Page:
    def __init__(self, *games, worker=Workshop):
        games = [find_game(name) for name in games or ["alligators"]]
        shelf = Shelf({game.id: {"game": recipe(game), "examples": {}} for game in games})
        self.heard = []
        self.worker = worker(lambda text: self.heard.append(json.loads(text)), shelf=shelf)
        if worker is Workshop:
            self.say("restore", draft={"extends": [games[0].id]})

    def say(self, do, **message):
        self.worker.receive(json.dumps({"do": do, **message}))
        return self.heard[-2]

    def place(self, option, *cells):
        return self.say("place", option=option, spots=[*map(str, cells)])

    def set(self, option, text):
        return self.say("set", option=option, text=text)

    def open(self, text, name="mine.toml"):
        contents = text if isinstance(text, bytes) else text.encode()
        return self.say("import", name=name, contents=base64.b64encode(contents).decode())


def options(sheet):
    return tomllib.loads(sheet["file"]["text"])["options"]


def installed(sheet, folder):
    (path := folder / sheet["file"]["name"]).write_text(sheet["file"]["text"], "utf-8")
    return find_game(path)


def measured(games=12, players=2, asked=None, **draft):
    """The last verdict. Two jobs are under way at a time, and the later one finishes first."""
    lab = Page(worker=Lab)
    lab.heard.append(None)
    draft = {"extends": ["village"], **draft}
    if refusal := lab.say("measure", draft=draft, players=players, games=games, **asked or {}):
        return refusal
    jobs = []
    while True:
        jobs += filter(None, (lab.say("collect")["job"] for _hand in range(2 - len(jobs))))
        pending, jobs = jobs[::-1], []
        for job in pending:
            played = lab.say("play", job=job)
            reply = lab.say("collect", start=played["start"], totals=played["totals"])
            if reply["is_over"]:
                return reply["verdict"]
            jobs += filter(None, [reply["job"]])
