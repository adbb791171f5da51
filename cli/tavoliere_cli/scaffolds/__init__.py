"""The files that `tavoliere scaffold` writes."""
