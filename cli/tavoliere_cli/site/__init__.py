"""The rules site, and the web page of a replay. Only `building` and `plugin` need mkdocs."""
