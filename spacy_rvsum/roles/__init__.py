"""Semantic roles from a dependency parse: tree -> candidates -> features -> roles -> phrases."""
