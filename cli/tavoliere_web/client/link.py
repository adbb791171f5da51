"""`Link`: a seat's link, as a person pastes it. Whoever has the token has the seat."""

import ipaddress
import re
import unicodedata
from typing import Self
from urllib.parse import unquote, urlsplit

import attrs

from tavoliere import TavoliereError

from ..language import _

# What chats, mail and prose put round a link.
_WRAPPING = "\"'`<>()[]‘’“”«»‹›.,;!?*"
_SCHEME = re.compile("https?://", re.IGNORECASE)


@attrs.frozen
class Link:
    """`place` is the host and port, which is all of a link that a message may show."""

    socket: str = attrs.field(repr=False)
    place: str
    is_local: bool
    token: str = attrs.field(repr=False)

    @classmethod
    def read(cls, text: str) -> Self:
        # A long link is often wrapped, and a chat may add marks that cannot be seen.
        text = "".join(filter(_is_visible, text))
        if schemes := [*_SCHEME.finditer(text.partition("#")[0])]:
            text = text[schemes[-1].start() :]
        text = text.strip(_WRAPPING if schemes else _WRAPPING.replace("[", ""))
        address, _hash, rest = re.sub(r"\\#|%23", "#", text).partition("#")
        try:
            parts = urlsplit(address if "://" in address else f"http://{address}")
            host, _port = parts.hostname or "", parts.port
            host.encode("idna")
        except ValueError:
            host = ""
        if not host or parts.scheme not in ("http", "https") or parts.username is not None:
            raise TavoliereError(_("That is not a link. One looks like http://HOST:PORT/#CODE."))
        if not (token := re.match(r"[\w-]+", unquote(rest), re.ASCII)):
            text = _("The link must end with # and a code. Copy all of it, between quotes.")
            raise TavoliereError(text)
        if token[0].startswith("host-"):
            text = _("That is the host's link, for a browser. Join with a seat's link.")
            raise TavoliereError(text)
        scheme, path = parts.scheme.replace("http", "ws"), parts.path.rstrip("/")
        socket = f"{scheme}://{parts.netloc}{path}/socket"
        return cls(socket, parts.netloc, _is_loopback(host), token[0])


def _is_visible(character: str) -> bool:
    return not character.isspace() and unicodedata.category(character) != "Cf"


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.rpartition(".")[2] == "localhost"
