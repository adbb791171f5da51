"""Getting by in a locale that is not UTF-8."""

import codecs
import io
import os
import sys
import unicodedata
from contextlib import suppress
from pathlib import Path

# One character for one, so that pictures keep their shape.
_STAND_INS = dict(
    zip("☺►◄▲▼≈×‡✚◆○★•→↑✓«»·─│–—…‘’“”", "@><^v~x%+#o*.>^+<>.-|--.''\"\"", strict=True)
)
_STAND_INS |= zip("♣♦♥♠♛♙■●░‹↔↕", "CDHSKP#o:<-|", strict=True)
_STAND_INS |= zip("╭╮╰╯┏┓┗┛━┃╔╗╚╝═║", "++++****=|######", strict=True)


def forgive_streams() -> None:
    """Make the standard streams take any text. A sign that they lack gets a look-alike."""
    for name in ("stdin", "stdout", "stderr"):
        if getattr(sys, name) is None:  # closed, as by `>&-`
            setattr(sys, name, Path(os.devnull).open("r" if name == "stdin" else "w"))  # noqa: SIM115
    codecs.register_error("stand-in", _stand_in)
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper) and not stream.closed:
            stream.reconfigure(errors="replace" if stream is sys.stdin else "stand-in")


def decode_argument(argument: str) -> str:
    """A name from the command line. Bytes that the locale could not read are taken for UTF-8."""
    with suppress(UnicodeError):
        return argument.encode(errors="surrogateescape").decode(errors="replace")
    return argument


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    sign = error.object[error.start]
    bare = unicodedata.normalize("NFKD", sign)[0]  # a letter without its accent
    return _STAND_INS.get(sign, bare if bare.isascii() else "?"), error.start + 1
