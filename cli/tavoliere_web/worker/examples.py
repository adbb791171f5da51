"""A worked example, for its reader to take over."""

from tavoliere import Match
from tavoliere.display import Scene, Words
from tavoliere.files.scenarios import Scenario

from ..table.messages import Json

OPPONENT = "smart"


def taken_over(scenario: Scenario) -> Match:
    """The example's position, with no stop ahead. Bots have the seats that it does not move."""
    movers = {seat for seat, _move in scenario.play(scenario.start())}
    match = scenario.start(endless=True)
    own = movers or match.to_move[:1] or [0]
    match.players = tuple(
        player if seat in own or player.bot else player._replace(bot=OPPONENT)
        for seat, player in enumerate(match.players)
    )
    return match


def described(scenario: Scenario, name: str) -> Json:
    """What the example is about, and its moves in words."""
    game = scenario.game
    match = scenario.start()
    words = Words.of(game, match.options)
    before = match.copy()
    moves = []
    for seat, _text in scenario.play(match):
        move = match.since(before.length)[0].value
        moves.append({"name": match.names[seat], "text": words.move(move, Scene.of(before, seat))})
        before = match.copy()
    return {
        "kind": "example",
        "title": game.gettext(scenario.title) or name,
        "description": game.gettext(scenario.description),
        "rules": scenario.rules,
        "moves": moves,
    }
