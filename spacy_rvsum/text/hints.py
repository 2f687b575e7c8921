"""Keys of `Doc.user_data` through which a corpus record travels with its Doc."""

DOCUMENT_STARTS = "rvsum.document_starts"
MAX_WORDS = "rvsum.max_words"
REFERENCES = "rvsum.references"
TRAINING_WEIGHT = "rvsum.training_weight"
