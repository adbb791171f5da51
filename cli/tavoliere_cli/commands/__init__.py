"""The commands. Each is imported only when it runs, or when its own help is asked for.

The command `NAME` is the function `NAME` in the module `NAME`, and `GROUP NAME` is the function
`NAME` in the module `GROUP`. Its parameters are declared for typer, with `help=N_(...)`. It
raises `TavoliereError` for bad input, and `typer.Exit(1)` when a check fails.
"""

from ..language import N_

COMMANDS = {
    "play": N_("Play a game, against friends or bots."),
    "resume": N_("Go on with a saved game, by default the latest."),
    "games": N_("List the games and their variants."),
    "rules": N_("Read the rules, one rule, or a tile."),
    "saves": N_("List the saved games."),
    "new": N_("Start a game in a file, to play one command at a time."),
    "show": N_("Show the position in a saved game."),
    "move": N_("Make a move in a saved game. Bots answer by themselves."),
    "replay": N_("Step through a saved game, or export a moment of it."),
    "score": N_("Score a position, line by line."),
    "scenario": N_("Run scenario files."),
    "check": N_("Test a game or a variant against the engine's contract."),
    "scaffold": N_("Write a variant, a plugin or a deck to fill in."),
    "simulate": N_("Measure a game by playing it many times."),
    "docs": N_("Make the rules site."),
    "docs build": N_("Build the rules site in a folder."),
    "docs serve": N_("Serve the rules site on this computer."),
}
