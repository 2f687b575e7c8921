"""Similarities by name. Packages add theirs under the entry point `spacy_rvsum_similarities`.

A similarity takes a `Comparison`, and gives for each statement an array with a score in 0..1 for
each passage. Yielding the arrays one at a time keeps memory linear in the texts' length.
"""

import catalogue

similarities = catalogue.create("spacy_rvsum", "similarities", entry_points=True)
