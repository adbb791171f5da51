"""`tavoliere dev`: a table that follows its author's edits."""
