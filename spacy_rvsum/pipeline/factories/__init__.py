"""Every `spacy.blank()` imports these modules, so they import the components only on use."""
