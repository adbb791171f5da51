"""Help pages in the user's language, and usage errors."""

import re
from pathlib import Path
from typing import Any

import typer
from typer.core import TyperCommand, TyperGroup

from tavoliere.text import did_you_mean, quoted

from .language import N_, _

# The words that stand for values in help, as in `--set KEY=VALUE`.
_STAND_INS = {
    N_("ADDRESS"),
    N_("DIR"),
    N_("FILE"),
    N_("GAME"),
    N_("KEY"),
    N_("LIST"),
    N_("MOVE"),
    N_("NAME"),
    N_("RULE"),
    N_("SECONDS"),
    N_("VALUE"),
}
# For the options that typer adds.
_HELP = {
    "install_completion": N_("Install completion for the current shell."),
    "show_completion": N_("Print the script for completion in the current shell."),
}


class _Translated:
    """Help whose texts are marked with `N_`."""

    params: list[Any]
    help: str | None

    def format_help(self, ctx: Any, formatter: Any) -> None:
        params = [param for param in self.params if not param.hidden]
        arguments = [param for param in params if param.param_type_name == "argument"]
        options = [param for param in params if param.param_type_name == "option"]
        subcommands = getattr(self, "commands", {})
        commands = [(name, _(command.help)) for name, command in subcommands.items()]
        pieces = [_("[OPTIONS]"), *map(label, arguments)]
        if commands:
            pieces.append(_("COMMAND"))
        formatter.write_usage(ctx.command_path, " ".join(pieces), prefix=_("Usage:") + " ")
        formatter.write_paragraph()
        with formatter.indentation():
            formatter.write_text(_(self.help) if self.help else "")
        for title, rows in (
            (_("Arguments"), [*map(_row, arguments)]),
            (_("Options"), [*map(_row, options), ("--help", _("Show this help."))]),
            (_("Commands"), commands),
        ):
            if rows:
                with formatter.section(title):
                    formatter.write_dl(rows)


class Command(_Translated, TyperCommand):
    pass


class Group(_Translated, TyperGroup):
    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name not in self.commands and not ctx.resilient_parsing:
            problem = _("There is no command {name}.").format(name=quoted(cmd_name))
            ctx.fail(problem + did_you_mean(cmd_name, self.commands))
        return super().get_command(ctx, cmd_name)


def label(param: Any) -> str:
    """A parameter as help shows it, such as `--seed N` or `[GAME]`."""
    value = param.metavar or param.name.upper()
    value = "".join(_(word) if word in _STAND_INS else word for word in re.split(r"(\W)", value))
    if param.param_type_name == "option":
        names = ", ".join([*param.opts, *param.secondary_opts])
        return names if param.is_flag else f"{names} {value}"
    if param.nargs == -1:
        value += "…"
    return value if param.required else f"[{value}]"


def _row(param: Any) -> tuple[str, str]:
    text = _(_HELP.get(param.name, param.help or ""))
    default = getattr(param.default, "value", param.default)
    if default and default != Path() and param.show_default and not isinstance(default, bool):
        text += " " + _("The default is {value}.").format(value=default)
    return label(param), text


def usage_error(error: typer.TyperException) -> str:
    """What is wrong with a command line, in typer's words, and where to find help."""
    message = error.format_message()
    ctx = getattr(error, "ctx", None)
    if ctx and message == ctx.get_help():  # there were no arguments at all
        return message
    if ctx and ctx.parent and getattr(error, "option_name", "") == "--lang":
        message = _("--lang goes before the command, as in: tavoliere --lang it play")
    command = ctx.command_path if ctx else "tavoliere"
    return message + "\n" + _("For help, run: {command} --help").format(command=command)
