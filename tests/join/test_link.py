"""A link is read however it was pasted, and no error shows its token."""

import pytest

from tavoliere import TavoliereError
from tavoliere_web.client.link import Link

TOKEN = "0a1b2c3dXy_-Zq9-"
LINK = f"http://127.0.0.1:8090/#{TOKEN}"


@pytest.mark.parametrize(
    "typed",
    [
        LINK,
        f"  {LINK}\r\n",
        f'"{LINK}"',
        f"'{LINK}'",
        f"<{LINK}>",
        f"“{LINK}”",
        f"«{LINK}»",
        f"`{LINK}`",
        f"({LINK}).",
        f"Anna: {LINK}",
        f"[Anna]({LINK})",
        f"\ufeff\u202a{LINK}\u200b\u00a0",
        f"{LINK[:30]}\n  {LINK[30:]}",
        LINK.replace("http", "HTTP"),
        LINK.replace("#", "\\#"),
        LINK.replace("#", "%23"),
        LINK.replace("/#", "#"),
        LINK.replace("/#", "/?from=chat#"),
        LINK.removeprefix("http://"),
    ],
)
def test_a_pasted_link(typed):
    assert Link.read(typed) == Link("ws://127.0.0.1:8090/socket", "127.0.0.1:8090", True, TOKEN)


@pytest.mark.parametrize(
    ("address", "socket", "is_local"),
    [
        ("https://example.org/my/games/", "wss://example.org/my/games/socket", False),
        ("http://[::1]:80/", "ws://[::1]:80/socket", True),
        ("http://localhost:1/", "ws://localhost:1/socket", True),
    ],
)
def test_where_a_link_leads(address, socket, is_local):
    link = Link.read(f"{address}#{TOKEN}")
    assert (link.socket, link.is_local) == (socket, is_local)
    assert TOKEN not in repr(link)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "not a link"),
        (f"#{TOKEN}", "not a link"),
        (f"ftp://127.0.0.1/#{TOKEN}", "not a link"),
        (f"http://127.0.0.1:{TOKEN}/#{TOKEN}", "not a link"),
        (f"http://[/#{TOKEN}", "not a link"),
        (TOKEN, "must end with #"),
        ("http://127.0.0.1:8090/", "must end with #"),
        (f"http://127.0.0.1:8090/#host-{TOKEN}", "host's link"),
    ],
)
def test_what_is_not_a_seats_link(typed, cause):
    with pytest.raises(TavoliereError, match=cause) as error:
        Link.read(typed)
    assert TOKEN not in str(error.value)
