"""Playing line by line: with `--plain`, through a pipe, or one command at a time."""
