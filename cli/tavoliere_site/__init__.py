"""The rules site, and the web page of a replay. Only `builder` knows MkDocs."""
