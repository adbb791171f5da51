"""Telling which encoding a file is in."""

import codecs
import re
from contextlib import suppress

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
# What accents become in the wrong encoding: `JosÈ` or `JosŽ`, `Niccol˜`, `cos“`.
_RARE = "[ˆ˜†‡‰ƒ‹›‚¸˘˙˚˝˛ˇ¯√∫≈∆◊¬]"
_GARBLED = re.compile(f"[a-z][À-ÖØ-ÞŠŽŒŸ“]|[A-Za-z]{_RARE}|{_RARE}[A-Za-zÀ-ÿ]")
_SAMPLE = 1 << 20


def decoded(data: bytes) -> str | None:
    """The text, unless it is in no encoding that we know."""
    marked = next((encoding for mark, encoding in _MARKS if data.startswith(mark)), None)
    if not marked and b"\0" in data[:2]:
        marked = "utf-16-be" if data[0] == 0 else "utf-16-le"
    with suppress(UnicodeDecodeError):
        return data.decode(marked or "utf-8").lstrip("\ufeff")
    return None if marked else _windows_or_mac(data)


def _windows_or_mac(data: bytes) -> str | None:
    """Nearly any bytes are valid in both, so the one that garbles fewer words wins."""
    mac = data.decode("mac_roman")
    try:
        windows = data.decode("cp1252")
    except UnicodeDecodeError:
        return None if _garbled(mac) else mac
    lead = _garbled(windows) - _garbled(mac)
    # Excel's "CSV (Macintosh)" ends its lines with a bare carriage return.
    mac_lines = data.count(b"\r") > 2 * data.count(b"\n")
    return mac if lead > 0 or (lead == 0 and mac_lines) else windows


def _garbled(text: str) -> int:
    return len(_GARBLED.findall(text, 0, _SAMPLE))
