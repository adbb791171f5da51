"""What `simulate` reads and shows: sweeps, progress, tables, CSV and the report."""
