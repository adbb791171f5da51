"""The installed games, variants and bots."""
