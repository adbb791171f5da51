"""Help pages, values and usage errors, in the user's language. Typer's own are English only."""

import re
from functools import partial
from pathlib import Path
from typing import Any, get_args

import typer

from tavoliere.text import did_you_mean, quoted

from .language import N_, _

__all__ = ["Translated", "usage_error"]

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


class Translated:
    """A mixin for typer's commands and groups, whose help texts are marked with `N_`."""

    params: list[Any]
    help: str | None

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for param in self.params:
            annotation = param.type_descriptor.annotation
            (kind,) = get_args(annotation) if param.type_descriptor.is_list else (annotation,)
            if kind in (str, int, Path):
                # Typer would import pydantic for these, which doubles the time to start.
                param.process_value = partial(_process, param, kind)

    def get_help_option(self, ctx: Any) -> Any:
        option = super().get_help_option(ctx)  # type: ignore[misc]
        option.default = False  # typer would have pydantic check its own default, `None`
        return option

    def summaries(self) -> dict[str, str]:
        """A group's commands, each with its untranslated summary."""
        return {}

    def format_help(self, ctx: Any, formatter: Any) -> None:
        params = [param for param in self.params if not param.hidden]
        arguments = [param for param in params if param.param_type_name == "argument"]
        options = [param for param in params if param.param_type_name == "option"]
        commands = [(name, _(summary)) for name, summary in self.summaries().items()]
        pieces = [_("[OPTIONS]"), *map(label, arguments), *([_("COMMAND")] if commands else [])]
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


def label(param: Any) -> str:
    """A parameter as help shows it, such as `--seed N` or `[GAME]`."""
    choices = "|".join(str(getattr(it, "value", it)) for it in param.type_descriptor.choices or ())
    value = param.metavar or choices or param.name.upper()
    value = "".join(_(it) if it in _STAND_INS else it for it in re.split(r"(\W)", value))
    if param.param_type_name == "option":
        names = ", ".join([*param.opts, *param.secondary_opts])
        return names if param.is_flag else f"{names} {value}"
    value += "…" if param.nargs == -1 else ""
    return value if param.required else f"[{value}]"


def _row(param: Any) -> tuple[str, str]:
    text = _(param.help) if param.help else ""
    default = getattr(param.default, "value", param.default)
    if default and default != Path() and param.show_default and not isinstance(default, bool):
        text += " " + _("The default is {value}.").format(value=default)
    return label(param), text


def _process(param: Any, kind: type, ctx: Any, given: Any) -> Any:
    many = param.multiple or param.nargs == -1
    if given is None or (many and not given):
        if param.required:
            ctx.fail(_("{name} is missing.").format(name=label(param)))
        value: Any = () if many else None
    elif many:
        value = tuple(_convert(param, kind, ctx, it) for it in given)
    else:
        value = _convert(param, kind, ctx, given)
    return param.callback(ctx, param, value) if param.callback else value


def _convert(param: Any, kind: type, ctx: Any, text: Any) -> Any:
    if kind is not int:
        return kind(text)
    low, high = getattr(param, "min", None), getattr(param, "max", None)
    if re.fullmatch(r"[-+]?[0-9]{1,30}", str(text).strip()):
        number = int(text)
        if (low is None or number >= low) and (high is None or number <= high):
            return number
    message = _("{name} takes a whole number, not {value}.")
    if low is not None and high is not None:
        message = _("{name} takes a whole number from {low} to {high}, not {value}.")
    elif low is not None:
        message = _("{name} takes a whole number from {low} up, not {value}.")
    ctx.fail(message.format(name=param.opts[0], low=low, high=high, value=quoted(text)))


def usage_error(error: typer.TyperException) -> str:
    """What is wrong with a command line, and where to find help."""
    # Typer keeps the classes of these errors private, so they go by name.
    kind, ctx = type(error).__name__, getattr(error, "ctx", None)
    message, option = error.format_message(), getattr(error, "option_name", "")
    param = getattr(error, "param", None)
    if kind == "NoArgsIsHelpError":
        return message
    if kind == "NoSuchOption":
        known = [name for it in ctx.command.params for name in it.opts] if ctx else []
        message = _("There is no option {name}.").format(name=quoted(option))
        if option == "--lang":
            message = _("--lang goes before the command, as in: tavoliere --lang it play")
        else:
            message += did_you_mean(option, [name for name in known if name.startswith("-")])
    elif kind == "BadOptionUsage":
        message = (
            _("{name} needs a value.") if "requires" in message else _("{name} takes no value.")
        )
        message = message.format(name=option)
    elif message == "Missing command.":
        message = _("{name} is missing.").format(name=_("COMMAND"))
    elif extra := re.fullmatch(r"Got unexpected extra argument\S* \((.*)\)", message, re.DOTALL):
        message = _("There is more here than the command takes: {extra}.")
        message = message.format(extra=quoted(extra[1]))
    elif kind == "BadParameter" and param and param.type_descriptor.choices:
        message = _("Write it as: {form}").format(form=label(param))
    command = ctx.command_path if ctx else "tavoliere"
    return message + "\n" + _("For help, run: {command} --help").format(command=command)
