"""Where the build gets Pyodide, and what it takes of the installed packages."""

import os
import sys

import pytest

from tavoliere import TavoliereError
from tavoliere_site.play import packages
from tavoliere_site.play.pyodide import FILES, VERSION, pyodide


@pytest.fixture
def programs(tmp_path, monkeypatch):
    """A path with no programs on it, and an empty cache."""
    (folder := tmp_path / "bin").mkdir()
    monkeypatch.setenv("PATH", str(folder))
    monkeypatch.setattr("tavoliere_site.play.pyodide.user_cache_path", lambda *a, **k: tmp_path)
    return folder


def npm(folder, code):
    (folder / "npm").write_text(f"#!{sys.executable}\nimport sys\n{code}\n")
    (folder / "npm").chmod(0o755)


def test_without_npm_it_says_what_to_install(programs):
    with pytest.raises(TavoliereError, match=r"Install Node\.js with npm.*--pyodide DIR"):
        pyodide()


@pytest.mark.skipif(os.name != "posix", reason="the stand-in for npm is a script")
@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("sys.exit('npm error code ENOTFOUND')", "ENOTFOUND"),
        (f"open('pyodide-{VERSION}.tgz', 'w').write('another')", "hash differs"),
    ],
)
def test_a_failed_or_altered_download_is_refused_and_not_cached(programs, code, words):
    npm(programs, code)
    with pytest.raises(TavoliereError, match=words):
        pyodide()
    assert not list(programs.parent.glob("*.tgz"))


def test_a_damaged_cache_is_not_used(programs):
    (programs.parent / f"pyodide-{VERSION}.tgz").write_bytes(b"cut short")
    with pytest.raises(TavoliereError, match="Install Node"):
        pyodide()


def test_a_folder_must_hold_the_pinned_version(programs, tmp_path):
    (folder := tmp_path / "package").mkdir()
    with pytest.raises(TavoliereError, match=r"no pyodide\.mjs"):
        pyodide(tmp_path)
    for name in FILES:
        (folder / name).write_text('var version="0.27.0"')
    with pytest.raises(TavoliereError, match="another version"):
        pyodide(tmp_path)
    (folder / "pyodide.mjs").write_text(f'var version="{VERSION}"')
    assert (
        pyodide(tmp_path)
        == pyodide(folder)
        == {name: (folder / name).read_bytes() for name in FILES}
    )


def test_a_plugin_brings_its_data_and_what_it_requires_or_imports(tmp_path, monkeypatch):
    files = {
        "tavoliere_moth/__init__.py": "import segno\nfrom . import wings",
        "tavoliere_moth/pages/en/rules.md": "# Moth",
        "tavoliere_moth/locale/it.po": 'msgid "Moth"\nmsgstr "Falena"\n',
        "tavoliere_moth/wings.cpython-311-x86_64-linux-gnu.so": "",
        "moth-1.dist-info/entry_points.txt": "[tavoliere]\nmoth = tavoliere_moth\n",
        "moth-1.dist-info/METADATA": "Name: moth\nVersion: 1\nRequires-Dist: mdurl\n"
        "Requires-Dist: pytest; extra == 'test'\nRequires-Dist: anyio; sys_platform == 'linux'\n",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    monkeypatch.syspath_prepend(tmp_path)
    moth = packages.Package("moth")
    assert {package.name for package in moth.needs()} == {"mdurl", "segno"}
    assert moth.compiled == ["tavoliere_moth/wings.cpython-311-x86_64-linux-gnu.so"]
    own = {name.removeprefix("tavoliere_moth/") for name, _contents in moth.files()}
    assert {path for path in own if "dist-info" not in path} == {
        "__init__.py",
        "pages/en/rules.md",
        "locale/it.mo",
    }
