"""ROUGE, significance tests and reports."""
