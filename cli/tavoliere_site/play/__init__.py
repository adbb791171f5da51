"""What `docs build --play` adds to the site: Pyodide, the games' code, and pages that run them."""
