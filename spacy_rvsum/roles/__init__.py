"""Semantic roles from a dependency parse."""
