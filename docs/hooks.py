"""What mkdocs adds to the manual: the rules of the installed games, and the commands."""

import fnmatch
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.structure.files import File, Files

import tavoliere
from tavoliere_cli.app import command_line
from tavoliere_cli.output import complain
from tavoliere_cli.usage import label
from tavoliere_site.builder import RulesSite
from tavoliere_site.contents import Contents
from tavoliere_site.markup import literal
from tavoliere_site.play.pyodide import pyodide

_COMMANDS = """\
# Commands

`tavoliere COMMAND --help` prints the same as this page. Results go to standard output, and progress
and warnings to standard error. The exit status is 0 for success, 1 for a refused move or a failed
check or scenario, and 2 for a bad command line or file.

These options go before the command:
"""

# In the repository a snippet shows no code, so a link to its file follows it.
_SOURCE_LINK = re.compile(r"^Source: \[.+\]\(\.\./.+\)\n", re.MULTILINE)

_rules = RulesSite()
on_page_content = _rules.on_page_content
on_page_context = _rules.on_page_context
on_post_build = _rules.on_post_build


def on_config(config: MkDocsConfig) -> None:
    # Snippets are found from the project's root, wherever mkdocs was started.
    config.mdx_configs["pymdownx.snippets"]["base_path"] = [Path(config.config_file_path).parent]
    try:
        _rules.contents = Contents(tavoliere.games().values(), manual=True, pyodide=_pyodide())
    except tavoliere.TavoliereError as error:
        raise PluginError(str(error)) from None
    _rules.on_config(config)


def on_page_markdown(markdown: str, **context: Any) -> str:
    _rules.on_page_markdown(markdown, **context)
    return _SOURCE_LINK.sub("", markdown)


def _pyodide() -> dict[str, bytes] | None:
    """`make docs` asks for a playable site, where one can be made."""
    if not os.environ.get("PLAY"):
        return None
    if folder := os.environ.get("PYODIDE"):
        return pyodide(Path(folder))
    try:
        return pyodide(report=complain)
    except tavoliere.TavoliereError as error:
        cause = str(error).replace("--pyodide DIR", "make docs PYODIDE=DIR")
        complain(f"Note: the games cannot be played on this site. {cause}")
        return None


def on_files(files: Files, config: MkDocsConfig) -> None:
    program = command_line()
    page = "\n".join([_COMMANDS, *_parameters(program), *_commands(program, "")])
    files.append(File.generated(config, "commands.md", content=page))
    config.nav = _expanded(config.nav or [], [file.src_uri for file in files.documentation_pages()])
    _rules.on_files(files, config=config)


def _expanded(entries: list[Any], unlisted: list[str]) -> list[Any]:
    """The navigation, with pages in place of its patterns. Each page is taken from `unlisted`."""
    expanded: list[Any] = []
    for entry in entries:
        if isinstance(entry, dict):
            for title, children in entry.items():
                if pages := _expanded(children, unlisted):
                    expanded.append({title: pages})
        else:
            for path in fnmatch.filter(unlisted, entry):
                unlisted.remove(path)
                expanded.append(path)
    return expanded


def _commands(group: Any, prefix: str) -> Iterator[str]:
    for name in group.list_commands(None):
        command = group.get_command(None, name)
        if hasattr(command, "list_commands"):
            yield from _commands(command, f"{name} ")
            continue
        arguments = [
            label(param) for param in command.params if param.param_type_name == "argument"
        ]
        usage = " ".join([f"tavoliere {prefix}{name}", *arguments])
        yield f"\n## {prefix}{name}\n\n{literal(command.help)}\n\n```\n{usage}\n```\n"
        yield from _parameters(command)


def _parameters(command: Any) -> Iterator[str]:
    if shown := [param for param in command.params if not param.hidden]:
        yield "| Argument | Meaning |\n| --- | --- |"
    for param in shown:
        default = getattr(param.default, "value", param.default)
        usual = f" The default is `{default}`." if default and default is not True else ""
        yield f"| `{label(param)}` | {literal(param.help or '')}{usual} |"
