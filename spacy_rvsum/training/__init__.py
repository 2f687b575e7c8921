"""The corpus format, and the readers, scorers and networks that `spacy train` uses."""
