"""Reading a game's own files, as people's editors save them."""

from ..data.reader import read_text, read_toml

__all__ = ["read_text", "read_toml"]
