"""The address in the links, and the port. The adapters and the other systems are mocks."""

import errno
import socket
from types import SimpleNamespace

import pytest

from hosts import guest
from tavoliere import TavoliereError
from tavoliere_web.server import addresses
from tavoliere_web.server.addresses import Site, own_addresses


def give_adapters(monkeypatch, adapters):
    found = [
        SimpleNamespace(
            nice_name=name, ips=[SimpleNamespace(ip=("fe80::1", 0, 1)), SimpleNamespace(ip=ip)]
        )
        for name, ip in adapters.items()
    ]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: found)


@pytest.fixture
def lenient_system(monkeypatch):
    """As on macOS, only the very same address and port are in use. It gives those that are."""
    taken = set()

    def create_server(place, backlog):
        if place in taken:
            raise OSError(errno.EADDRINUSE, "in use")
        taken.add(place)
        return SimpleNamespace(getsockname=lambda: place, close=lambda: taken.remove(place))

    monkeypatch.setattr(socket, "create_server", create_server)
    give_adapters(monkeypatch, {"en0": "10.0.0.7"})
    return taken


@pytest.mark.parametrize(
    ("dead", "ip", "wifi"),
    [
        ("docker0", "172.17.0.1", "wlan0"),
        ("virbr0", "192.168.122.1", "wlp3s0"),
        ("tailscale0", "100.101.102.103", "wlan0"),
        ("bridge100", "192.168.64.1", "en0"),
        ("utun4", "10.8.0.2", "en0"),
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1", "Intel(R) Wi-Fi 6 AX201 160MHz"),
        ("Hyper-V Virtual Ethernet Adapter #2", "192.168.176.1", "Realtek PCIe GbE Controller"),
        ("Tailscale Tunnel", "100.64.0.5", "Qualcomm Atheros QCA9377 Wireless Network Adapter"),
        ("TAP-Windows Adapter V9", "10.8.0.6", "Intel(R) Wi-Fi 6 AX201 160MHz"),
    ],
)
def test_an_adapter_that_no_phone_reaches_comes_last(dead, ip, wifi, monkeypatch):
    adapters = {"lo": "127.0.0.1", dead: ip, "eth0": "169.254.3.4", wifi: "172.20.10.2"}
    give_adapters(monkeypatch, adapters)
    assert own_addresses() == [("172.20.10.2", wifi), (ip, dead)]


def test_only_lan_answers_to_the_computers_address(lenient_system):
    everybody, private = Site(8001, lan=True), Site(8002)
    assert everybody.link("x") == "http://10.0.0.7:8001/#x"
    assert ("0.0.0.0", 8002) not in lenient_system
    assert (everybody.is_ours("10.0.0.7:80"), private.is_ours("10.0.0.7:80")) == (True, False)


@pytest.mark.parametrize("first_has_lan", [False, True])
def test_two_servers_never_share_a_port(first_has_lan, lenient_system):
    assert Site(lan=first_has_lan).port == 8090
    with pytest.raises(TavoliereError, match="Address already in use"):
        Site(8090, lan=not first_has_lan)
    assert Site(lan=not first_has_lan, preferred=[8090, 8091]).port == 8091


def test_the_host_picks_another_address_and_it_is_kept(start_server, monkeypatch):
    monkeypatch.setattr(addresses, "_EVERY_ADDRESS", "127.0.0.1")
    give_adapters(monkeypatch, {"eth0": "192.168.1.5", "wlan0": "10.0.0.7"})
    server = start_server(lan=True)
    server.table()
    with guest(server.host) as desk:
        before = desk.until(bool)["tables"][0]["watch"]
        assert desk.ask("address", address="example.org")["kind"] == "refusal"
        assert desk.ask("address", address="10.0.0.7") is None
        after = desk.frame["tables"][0]["watch"]
    assert before["link"].startswith("http://192.168.1.5:")
    assert after["link"] == before["link"].replace("192.168.1.5", "10.0.0.7")
    assert after["code"] != before["code"]
    assert start_server(lan=True).lobby.site.chosen == "10.0.0.7"
    give_adapters(monkeypatch, {"eth0": "192.168.1.5"})
    assert start_server(lan=True).lobby.site.chosen == "192.168.1.5"
