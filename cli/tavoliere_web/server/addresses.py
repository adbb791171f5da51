"""`Site`: where a server listens, what its links say, and which requests are meant for it."""

import ipaddress
import os
import socket
from collections.abc import Iterable
from contextlib import suppress
from urllib.parse import urlsplit

import ifaddr

from tavoliere import TavoliereError
from tavoliere.errors import warn
from tavoliere.text import cause_of, quoted

from ..language import _

USUAL_PORT = 8090
_LOOPBACK = "127.0.0.1"
# Adapters that a friend's phone is unlikely to reach.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "utun", "tun", "tap", "wg", "vmware")


class Site:
    """It takes its port at once. With no `port`, or 0, it tries the `preferred` and then any."""

    def __init__(
        self,
        port: int | None = None,
        *,
        lan: bool = False,
        url: str | None = None,
        preferred: Iterable[int] = (),
    ) -> None:
        public = url and _public(url)
        ports = [port] if port else [*preferred, *([USUAL_PORT] if port is None else []), 0]
        self.socket = _listening("0.0.0.0" if lan else _LOOPBACK, ports)
        self.port: int = self.socket.getsockname()[1]
        own = own_addresses() if lan else []
        if lan and not own and not public:
            warn(_("This computer is on no network, so the links work only here."))
        self.local = f"http://{_LOOPBACK}:{self.port}/"
        self.address = public or (f"http://{own[0]}:{self.port}/" if own else self.local)
        self.is_private = self.address == self.local
        self.prefix = urlsplit(self.address).path.rstrip("/")
        name = socket.gethostname().lower()
        self._hosts = {"localhost", _LOOPBACK, "::1", urlsplit(self.address).hostname, *own}
        self._hosts |= {name, f"{name}.local"} if lan else set()

    def link(self, token: str) -> str:
        """A browser sends no fragment, so the token reaches no log and no referrer."""
        return f"{self.address}#{token}"

    def is_ours(self, host: str) -> bool:
        """Another name in `Host` is a stranger's, which has been pointed at this computer."""
        return (_origin(f"http://{host}") or ("", "", 0))[1] in self._hosts

    def trusts(self, origin: str | None, host: str) -> bool:
        """Is a socket being opened by our own page, or by a program that is no browser?"""
        ours = {_origin(self.address), _origin(f"http://{host}"), _origin(f"https://{host}")}
        return origin is None or _origin(origin) in ours - {None}


def own_addresses() -> list[str]:
    """This computer's IPv4 addresses, the likeliest first. They are read, and nothing is sent."""
    found = [
        (adapter.nice_name.lower(), ipaddress.ip_address(it.ip))
        for adapter in ifaddr.get_adapters()
        for it in adapter.ips
        if isinstance(it.ip, str)
    ]
    usable = [(name, ip) for name, ip in found if not ip.is_loopback and not ip.is_link_local]
    usable.sort(key=lambda it: (it[0].startswith(_VIRTUAL), not str(it[1]).startswith("192.168.")))
    return [str(ip) for _name, ip in usable]


def _origin(url: str) -> tuple[str, str, int] | None:
    with suppress(ValueError):
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and not parts.username:
            usual = 443 if parts.scheme == "https" else 80
            return parts.scheme, parts.hostname, parts.port or usual
    return None


def _public(url: str) -> str:
    url = url.strip()
    if _origin(url) is None or not url.isprintable() or any(sign in url for sign in "?# {}"):
        text = _("--url must be an address such as https://example.org/games/, not {url}.")
        raise TavoliereError(text.format(url=quoted(url)))
    return url.rstrip("/") + "/"


def _listening(address: str, ports: list[int]) -> socket.socket:
    for port in ports:
        try:
            return socket.create_server((address, port), backlog=512)
        except OSError as error:
            cause = cause_of(OSError(error.errno, os.strerror(error.errno or 0)))
    text = _("Port {port} cannot be used ({cause}). Choose another with --port.")
    raise TavoliereError(text.format(port=ports[-1], cause=cause))
