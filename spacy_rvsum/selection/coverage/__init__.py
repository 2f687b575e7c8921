"""The trained default method."""
