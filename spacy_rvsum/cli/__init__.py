"""The `rvsum` command."""
