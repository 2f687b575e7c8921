"""Which words of a text mean the same: neighbour tables, Algorithm 1 and its guards."""
