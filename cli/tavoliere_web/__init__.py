"""The browser table. `table` needs no network, `server` hosts it, and `page` shows it."""
