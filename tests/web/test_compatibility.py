"""Our pages use nothing that Safari on iOS 15.4 lacks, according to MDN's tables.

Features are found by their names, so one that shares its name with an older one goes unnoticed.
"""

import json
import re
from collections import defaultdict
from functools import cache
from pathlib import Path

import pytest

CLI = Path(__file__).parents[2] / "cli"
PAGE = CLI / "tavoliere_web/page"
OLDEST_IOS = (15, 4)

# The playable site says so where Python cannot start, which is before iOS 16.4.
SCRIPTS = sorted({*PAGE.rglob("*.js")} - {*PAGE.glob("site/**/*.js")})
SCRIPTS += sorted((CLI / "tavoliere_site").rglob("*.js"))
STYLES = sorted(PAGE.rglob("*.css"))

# A touch screen has no cursor, and the tables do not tell a grid's alignment from a flexbox's.
EXEMPT_PROPERTIES = {"cursor", "align-content", "place-self"}

# The page does without these where a browser lacks them.
LOOKED_FOR = {"wakeLock", "Notification"}

# Newer syntax stops a whole script from loading, and has no name by which to look it up.
NEWER_SYNTAX = {
    "lookbehind": r"\(\?<[=!]",
    "static block": r"\bstatic\s*\{",
    "import attributes": r"""["'] with \{""",
}


def has_support(feature, prefix=None):
    statements = feature["__compat"]["support"].get("safari_ios", [])
    for statement in statements if isinstance(statements, list) else [statements]:
        added = statement["version_added"]
        is_plain = statement.keys().isdisjoint({"flags", "alternative_name"})
        if added and added != "preview" and is_plain and statement.get("prefix") == prefix:
            version = tuple(map(int, added.lstrip("≤").split(".")))
            if version <= OLDEST_IOS:
                return True
    return False


def members(table):
    return {name: entry for name, entry in table.items() if "__compat" in entry}


@cache
def own_names():
    """Our functions and methods, some of which are named like a browser's."""
    code = "".join(path.read_text("utf-8") for path in SCRIPTS)
    declared = re.findall(r"\b(?:function|const|class) (\w+)", code)
    methods = re.findall(r"(?m)^ +(?:async |static )*(\w+)(?:\(.*\) \{$|: \(.*\) =>)", code)
    return {*declared, *methods, "build"}  # the last is Lunr's


class Safari:
    def __init__(self, tables):
        self.css = tables["css"]
        features = defaultdict(list)
        for table in (tables["api"], tables["javascript"]["builtins"]):
            for name, interface in members(table).items():
                features[name].append(interface)
                for member, feature in members(interface).items():
                    features[member.removesuffix("_static")].append(feature)
        self.missing_names = {
            name for name, homonyms in features.items() if not any(map(has_support, homonyms))
        }

    def lacks_in_script(self, source):
        code = re.sub(r"(?s)/\*.*?\*/|(?<![:\\])//[^\n]*", "", source)
        syntax = {name for name, pattern in NEWER_SYNTAX.items() if re.search(pattern, code)}
        called = re.findall(r"(?<![#\w])(\w+)\(", code)  # `name?.()` allows for its absence
        classes = re.findall(r"instanceof (\w+)|\b([A-Z]\w+)\.", code)
        browsers = re.findall(r"\b(?:navigator|document|window|crypto)\.(\w+)", code)
        used = {*called, *browsers, *(one or other for one, other in classes)}
        return syntax | (used & self.missing_names) - own_names() - LOOKED_FOR

    def lacks_in_styles(self, source):
        code = re.sub(r"(?s)/\*.*?\*/", "", source)
        lacking = set()
        for block in re.findall(r"\{([^{}]*)\}", code):
            lacking |= self._lacks_in_block(re.findall(r"([\w-]+)\s*:\s*([^;]+)", block))
        for prelude in re.findall(r"([^{};]+)\{", code):
            lacking |= self._unsupported("at-rules", re.findall(r"@([\w-]+)", prelude))
            lacking |= self._unsupported("selectors", re.findall(r":([\w-]+)", prelude))
            if "&" in prelude:
                lacking.add("nesting")
            if "@media" in prelude and re.search("[<>]", prelude):
                lacking.add("range syntax")
        return {feature for feature in lacking if feature.split(":")[0] not in EXEMPT_PROPERTIES}

    def _lacks_in_block(self, declarations):
        lacking = set()
        declared = {name for name, _value in declarations}
        for name, value in declarations:
            functions = re.findall(r"([\w-]+)\(", value)
            for table in (self.css["types"], self.css["types"]["color"]):
                known = members(table).keys() & functions
                lacking |= {function for function in known if not has_support(table[function])}
            feature = self.css["properties"].get(name)
            if feature is None:
                continue
            is_prefixed = f"-webkit-{name}" in declared and has_support(feature, "-webkit-")
            if not has_support(feature) and not is_prefixed:
                lacking.add(name)
            elif name == "content" and '" / ' in value:
                lacking.add("content: alternative text")
            elif not is_prefixed:
                keywords = members(feature).keys() & value.split()
                lacking |= {f"{name}: {key}" for key in keywords if not has_support(feature[key])}
        return lacking

    def _unsupported(self, kind, names):
        table = self.css[kind]
        return {name for name in names if name in table and not has_support(table[name])}


@pytest.fixture(scope="module")
def safari(node_modules):
    return Safari(json.loads((node_modules / "@mdn/browser-compat-data/data.json").read_bytes()))


def lacking_by_file(paths, lacks):
    found = {str(path.relative_to(CLI)): lacks(path.read_text("utf-8")) for path in paths}
    assert found
    return [f"{path}: {feature}" for path in found for feature in sorted(found[path])]


def test_the_scripts_run_on_ios_15(safari):
    assert lacking_by_file(SCRIPTS, safari.lacks_in_script) == []


def test_the_styles_work_on_ios_15(safari):
    assert lacking_by_file(STYLES, safari.lacks_in_styles) == []


def test_newer_features_are_noticed(safari):
    script = "log.toReversed().at(0); Object.groupBy(a, b); node.checkVisibility(); /(?<=a)b/"
    expected = {"toReversed", "groupBy", "checkVisibility", "lookbehind"}
    assert safari.lacks_in_script(script) == expected
    styles = "a:popover-open { user-select: none; color: light-dark(red, tan); overflow: clip }"
    expected = {"popover-open", "user-select", "light-dark", "overflow: clip"}
    assert safari.lacks_in_styles(styles) == expected
    assert safari.lacks_in_styles("a { -webkit-user-select: none; user-select: none }") == set()


def test_no_page_reaches_under_the_notch():
    pages = [path.read_text("utf-8") for path in CLI.rglob("*.html")]
    viewports = re.findall(r'<meta name="viewport" content="(.*?)"', "".join(pages))
    assert set(viewports) == {"width=device-width, initial-scale=1"}
