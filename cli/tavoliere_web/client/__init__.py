"""One seat at a table that another program hosts, for the terminal's front ends."""
