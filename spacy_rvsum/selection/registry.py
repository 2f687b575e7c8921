"""Selection methods by name. Packages add theirs under the entry point `spacy_rvsum_methods`."""

import catalogue

methods = catalogue.create("spacy_rvsum", "methods", entry_points=True)
