"""`Site`: where a server listens, what its links say, and which requests are meant for it."""

import ipaddress
import os
import socket
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import urlsplit

import ifaddr

from tavoliere import BadData, TavoliereError
from tavoliere.errors import warn
from tavoliere.text import cause_of, quoted

from ..language import _
from . import records

USUAL_PORT = 8090
_LOOPBACK = "127.0.0.1"
_EVERY_ADDRESS = "0.0.0.0"
_BACKLOG_CONNECTIONS = 512

# Adapters that a friend's phone is unlikely to reach. Linux and macOS give short names.
_VIRTUAL_PREFIXES = (
    *("br-", "bridge", "cni", "docker", "lxc", "lxd", "podman", "veth", "virbr"),
    *("vbox", "vmenet", "vmnet", "vnic"),
    *("ipsec", "ppp", "tap", "tun", "utun", "wg", "zt"),
)
# Windows gives descriptions.
_VIRTUAL_WORDS = (
    *("bluetooth", "host-only", "loopback", "virtual", "vmware"),
    *("hamachi", "tailscale", "tunnel", "vpn", "wintun", "wireguard", "zerotier"),
)
# Private networks, in the order in which home routers use them.
_HOME_NETWORKS = [
    ipaddress.ip_network(network) for network in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")
]


class OwnAddress(NamedTuple):
    ip: str
    adapter: str


class _Origin(NamedTuple):
    scheme: str
    host: str
    port: int


class Site:
    """It takes its port at once. With no `port`, or 0, it tries the `preferred` and then any.

    Attributes:
        sockets: They are listening already.
        choices: The addresses that the links may have, the likeliest first.
        chosen: The one that they have, unless they have the `url` or loopback.
    """

    def __init__(
        self,
        port: int | None = None,
        *,
        lan: bool = False,
        url: str | None = None,
        preferred: Iterable[int] = (),
    ) -> None:
        self._public_url = _checked_url(url) if url else None
        self.sockets = _listen(_ports_to_try(port, preferred), lan=lan)
        self.port: int = self.sockets[0].getsockname()[1]
        self.local = f"http://{_LOOPBACK}:{self.port}/"
        own = own_addresses() if lan else []
        if lan and not own and not url:
            warn(_("This computer is on no network, so the links work only here."))
        self.choices = [] if url else own
        self.chosen = _first_choice(self.choices)
        self.prefix = urlsplit(self.address).path.rstrip("/")
        self._hosts = {"localhost", _LOOPBACK, "::1", urlsplit(self.address).hostname}
        if lan:
            name = socket.gethostname().lower()
            self._hosts.update([name, f"{name}.local"], (address.ip for address in own))

    @property
    def address(self) -> str:
        """What every link starts with."""
        return self._public_url or f"http://{self.chosen or _LOOPBACK}:{self.port}/"

    @property
    def is_private(self) -> bool:
        return self.address == self.local

    def choose(self, ip: str) -> None:
        """Give the links another of the `choices`, now and in later runs."""
        known = [choice.ip for choice in self.choices]
        if ip not in known:
            raise BadData.not_among("address", ip, known)
        self.chosen = ip
        records.remember("address", ip)

    def link(self, token: str) -> str:
        """A browser sends no fragment, so the token reaches no log and no referrer."""
        return f"{self.address}#{token}"

    def is_ours(self, host: str) -> bool:
        """Another name in `Host` is a stranger's, which has been pointed at this computer."""
        origin = _origin(f"http://{host}")
        return origin is not None and origin.host in self._hosts

    def trusts(self, origin: str | None, host: str) -> bool:
        """Is a socket being opened by our own page, or by a program that is no browser?"""
        if origin is None:
            return True
        ours = {_origin(self.address), _origin(f"http://{host}"), _origin(f"https://{host}")}
        return _origin(origin) in ours - {None}


def own_addresses() -> list[OwnAddress]:
    """This computer's IPv4 addresses, the likeliest first. They are read, and nothing is sent."""
    found = []
    for adapter in ifaddr.get_adapters():
        for entry in adapter.ips:
            if not isinstance(entry.ip, str):  # IPv6
                continue
            ip = ipaddress.ip_address(entry.ip)
            if not ip.is_loopback and not ip.is_link_local:
                found.append(OwnAddress(entry.ip, adapter.nice_name))
    return sorted(found, key=lambda address: (_is_virtual(address), _network_rank(address)))


def _is_virtual(address: OwnAddress) -> bool:
    name = address.adapter.lower()
    return name.startswith(_VIRTUAL_PREFIXES) or any(word in name for word in _VIRTUAL_WORDS)


def _network_rank(address: OwnAddress) -> int:
    for rank, network in enumerate(_HOME_NETWORKS):
        if ipaddress.ip_address(address.ip) in network:
            return rank
    return len(_HOME_NETWORKS)


def _first_choice(choices: list[OwnAddress]) -> str | None:
    """The address that the host last chose, if the computer still has it, or else the likeliest."""
    if not choices:
        return None
    last = records.recall("address")
    return last if any(choice.ip == last for choice in choices) else choices[0].ip


def _origin(url: str) -> _Origin | None:
    with suppress(ValueError):
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and not parts.username:
            usual_port = 443 if parts.scheme == "https" else 80
            return _Origin(parts.scheme, parts.hostname, parts.port or usual_port)
    return None


def _checked_url(url: str) -> str:
    url = url.strip()
    if _origin(url) is None or not url.isprintable() or any(sign in url for sign in "?# {}"):
        text = _("--url must be an address such as https://example.org/games/, not {url}.")
        raise TavoliereError(text.format(url=quoted(url)))
    return url.rstrip("/") + "/"


def _ports_to_try(port: int | None, preferred: Iterable[int]) -> list[int]:
    if port is None:
        return [*preferred, USUAL_PORT, 0]
    return [port] if port else [*preferred, 0]


def _listen(ports: list[int], *, lan: bool) -> list[socket.socket]:
    """Take the first of these ports that is free."""
    for port in ports:
        try:
            return _listen_everywhere(port) if lan else [_listener(_LOOPBACK, port)]
        except OSError as error:
            # Without the address, which `create_server` adds to the system's own words.
            cause = cause_of(OSError(error.errno, os.strerror(error.errno or 0)))
    text = _("Port {port} cannot be used ({cause}). Choose another with --port.")
    raise TavoliereError(text.format(port=ports[-1], cause=cause))


def _listen_everywhere(port: int) -> list[socket.socket]:
    """Take a port on every address, loopback included.

    macOS and Windows let one server have a port on every address while another has it on loopback.
    So see that loopback is free, and then hold it too. Linux refuses that, and has no need of it.
    """
    _listener(_LOOPBACK, port).close()
    sockets = [_listener(_EVERY_ADDRESS, port)]
    with suppress(OSError):
        sockets.append(_listener(_LOOPBACK, sockets[0].getsockname()[1]))
    return sockets


def _listener(address: str, port: int) -> socket.socket:
    return socket.create_server((address, port), backlog=_BACKLOG_CONNECTIONS)
