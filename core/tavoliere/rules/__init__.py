"""What a game is written with: its rules, moves, state, options and events."""
