"""A terminal's connection to a table that another program hosts."""
