"""Positions, rules and scores as Rich renderables, for line mode and the full screen alike."""
