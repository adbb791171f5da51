"""The commands. `app.py` lists them.

Their parameters are declared for typer, with `help=N_(...)`. A command raises `TavoliereError` for
bad input, and `typer.Exit(1)` when a check fails. It imports the lab, the site builder and the full
screen only when it runs, since every command is imported at the start.
"""
