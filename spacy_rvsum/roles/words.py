"""The closed classes of words that the rules name, in English and French."""


def word_set(text: str) -> frozenset[str]:
    """The words of a text, with either apostrophe."""
    return frozenset(text.split() + text.replace("'", "’").split())


NEGATIONS = word_set("not n't nt never neither nor ne n' pas jamais guère nullement ni")
MODALS = word_set(
    "can ca could may might must shall sha should will wo would ought 'll ll 'd cannot cant wont"
)
# Lemmas that the parsers make the head of the verb that they qualify.
MODAL_VERBS = word_set("ought pouvoir devoir")
ONLY = word_set("only just merely seulement")
RELATIVE_PRONOUNS = word_set(
    """who whom which that where when why qui que qu' dont où lequel laquelle lesquels lesquelles
    auquel auxquels auxquelles duquel"""
)
CONTRASTS = word_set("but yet mais")
# Verbs whose subject, not their object, is the subject of their infinitive.
SUBJECT_CONTROL = word_set("promise vow threaten offer use take spend")
# Unicode calls these punctuation, but they are read as words.
SIGNS = word_set("% ‰ # § & @")
CLOSERS = {"(": ")", "[": "]", "{": "}", "“": "”", "‘": "’", "«": "»", '"': '"', "'": "'"}
