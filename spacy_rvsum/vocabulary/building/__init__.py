"""Builds the bundled tables. Nothing here runs when a text is processed."""
