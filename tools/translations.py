"""Bring every catalogue, `locale/LANGUAGE.po`, up to date with the source.

Run it as `python tools/translations.py`, or name the folders of some packages. New texts come in
empty, texts that changed a little come in as `fuzzy`, and texts that have gone are dropped.
"""

import ast
import io
import sys
import tomllib
from functools import cache
from pathlib import Path

from babel import Locale
from babel.messages import Catalog, extract, pofile

from tavoliere.language import LANGUAGES
from tavoliere_web.language import marked_texts

ROOT = Path(__file__).parents[1]
PACKAGES = sorted(
    marker.parent for top in ("core", "cli", "plugins") for marker in ROOT.glob(f"{top}/*/py.typed")
)
TRANSLATED = [language for language in LANGUAGES if language != "en"]

_KEYWORDS = {"_": None, "N_": None, "ngettext": (1, 2)}
_METHODS = {
    ".py": "python",
    ".html": "jinja2.ext:babel_extract",
    ".j2": "jinja2.ext:babel_extract",
    ".jinja": "jinja2.ext:babel_extract",
}
# Babel would give Italian a third form, for round millions.
_PLURALS = {"it": "nplurals=2; plural=(n != 1);"}
_HEADER = """\
# The texts of {package}, in {name}. This translation is model-made.
# After changing a text in the source, run tools/translations.py.
msgid ""
msgstr ""
"Language: {language}\\n"
"Plural-Forms: {plurals}\\n"
"Content-Type: text/plain; charset=utf-8\\n"

"""


def texts(package: Path) -> Catalog:
    """Every text that a package marks for translation, with the files that hold it."""
    found = Catalog()
    for path in sorted(package.rglob("*")):
        for message, comments in _texts_in(path, package):
            place = (path.relative_to(package).as_posix(), 0)
            found.add(message, locations=[place], auto_comments=comments)
    return found


def clashes(package: Path) -> list[set[tuple[str, ...]]]:
    """Texts with one singular but different plurals. A catalogue has room for only one of them."""
    plurals: dict[str, set[tuple[str, ...]]] = {}
    for path in package.rglob("*"):
        for message, _comments in _texts_in(path, package):
            if isinstance(message, tuple):
                plurals.setdefault(message[0], set()).add(message)
    return [found for found in plurals.values() if len(found) > 1]


@cache
def _texts_in(path: Path, package: Path) -> list[tuple[str | tuple[str, ...], list[str]]]:
    if path.suffix in _METHODS:
        marked = extract.extract_from_file(
            _METHODS[path.suffix], path, _KEYWORDS, ["Translators:"], strip_comment_tags=True
        )
        found = [(message, comments) for _line, message, comments, _context in marked]
        if path.suffix == ".py":
            found += _in_f_strings(path)
        return found
    if path.suffix == ".js" and package.name == "tavoliere_web":
        return [(text, []) for text in marked_texts(path)]
    if path.suffix == ".toml" and path.parent.name in ("variants", "scenarios", "lessons"):
        data = tomllib.loads(path.read_text("utf-8"))
        tables = [data, *data.get("steps", ())]
        keys = ("title", "description", "say", "do")
        return [(table[key], []) for table in tables for key in keys if table.get(key)]
    return []


def _in_f_strings(path: Path) -> list[tuple[str | tuple[str, ...], list[str]]]:
    """The texts marked inside f-strings, which Babel can miss."""
    found: list[tuple[str | tuple[str, ...], list[str]]] = []
    for call in _calls_in_f_strings(ast.parse(path.read_bytes())):
        if getattr(call.func, "id", None) in _KEYWORDS:
            given = [str(arg.value) for arg in call.args[:2] if isinstance(arg, ast.Constant)]
            if given:
                found.append((given[0] if len(given) == 1 else tuple(given), []))
    return found


def _calls_in_f_strings(module: ast.Module) -> list[ast.Call]:
    strings = [node for node in ast.walk(module) if isinstance(node, ast.JoinedStr)]
    return [node for string in strings for node in ast.walk(string) if isinstance(node, ast.Call)]


def read(package: Path, language: str) -> Catalog:
    """A package's catalogue as it stands."""
    path = package / "locale" / f"{language}.po"
    source = path.read_text("utf-8") if path.exists() else ""
    if "Plural-Forms:" not in source:
        source = _header(package, language) + source
    return pofile.read_po(io.StringIO(source), locale=language, abort_invalid=True)


def _header(package: Path, language: str) -> str:
    known = Catalog(locale=language)
    return _HEADER.format(
        package=package.name,
        name=Locale(language).english_name,
        language=language,
        plurals=_PLURALS.get(language, known.plural_forms),
    )


def write(package: Path, language: str, catalogue: Catalog) -> None:
    """Write a catalogue with no dates or line numbers, which would change at every run."""
    entries = io.BytesIO()
    pofile.write_po(
        entries, catalogue, width=100, omit_header=True, ignore_obsolete=True, include_lineno=False
    )
    path = package / "locale" / f"{language}.po"
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(_header(package, language).encode() + entries.getvalue().rstrip() + b"\n")


def unfinished(catalogue: Catalog) -> list[str]:
    """The texts whose translation is missing or fuzzy."""
    return [
        forms(message.id)[0]
        for message in catalogue
        if message.id and (message.fuzzy or not all(forms(message.string)))
    ]


def forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    """A text alone, or its singular and its plural."""
    return tuple(text) if isinstance(text, tuple | list) else (text or "",)


def main(folders: list[str]) -> None:
    for package in [Path(folder).resolve() for folder in folders] or PACKAGES:
        for language in TRANSLATED:
            catalogue = read(package, language)
            catalogue.update(texts(package))
            write(package, language, catalogue)
            left = len(unfinished(catalogue))
            print(f"{package.name}, {language}: {len(catalogue)} texts, {left} to translate")


if __name__ == "__main__":
    main(sys.argv[1:])
