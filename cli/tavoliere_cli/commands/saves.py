"""`tavoliere saves`."""

from tavoliere.files.folder import SavedGame, saved_games, saves_folder

from ..arguments import JsonOption
from ..language import _
from ..output import say, say_json


def saves(as_json: JsonOption = False) -> None:
    games = saved_games()
    if as_json:
        say_json(list(map(_data, games)))
        return
    if not games:
        say(_("There are no saved games in {folder}.").format(folder=saves_folder()))
    for game in games:
        state = _("finished") if game.finished else _("round {round}").format(round=game.round)
        say(f"{game.when}  {game.title}, {state}: {', '.join(game.names)}\n  {game.path}")


def _data(game: SavedGame) -> dict[str, object]:
    return {
        "file": str(game.path),
        "game": game.game,
        "players": game.names,
        "round": game.round,
        "finished": game.finished,
        "saved": game.when,
    }
