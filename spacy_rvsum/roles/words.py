"""The closed classes of words that the rules name. French words are glossed into them."""


def word_set(text: str) -> frozenset[str]:
    """The words of a text, with either apostrophe."""
    return frozenset(text.split() + text.replace("'", "’").split())


NEGATIONS = word_set("not n't nt never neither nor")
MODALS = word_set(
    "can ca could may might must shall sha should will wo would ought 'll ll 'd cannot cant wont"
)
# Lemmas that the parsers make the head of the verb that they qualify.
MODAL_VERBS = word_set("ought can must will have go")
ONLY = word_set("only just merely")
RELATIVE_PRONOUNS = word_set("who whom which that where when why")
CONTRASTS = word_set("but yet")
SAYING = word_set(
    """say tell add declare claim announce explain indicate note assure confirm deny estimate think
    believe ask reply answer report admit write warn argue insist suggest recall continue conclude
    allege"""
)
HEDGES = word_set(
    """if unless provided providing assuming except excluding until whether according allegedly
    reportedly supposedly purportedly apparently possibly probably perhaps maybe alleged
    seemingly presumably ostensibly arguably"""
)
# Verbs whose subject, not their object, is the subject of their infinitive.
SUBJECT_CONTROL = word_set("promise vow threaten offer use take spend")
TIME_WORDS = word_set(
    """january february march april may june july august september october november december monday
    tuesday wednesday thursday friday saturday sunday today tomorrow yesterday tonight morning
    afternoon evening night noon midnight dawn weekend spring summer autumn winter time times moment
    minute minutes hour hours day days week weeks month months year years decade decades century
    centuries season period o'clock pm p.m. a.m. ago"""
)
POINTING_BACK = word_set(
    """he she it they him her them his its their this these those that so such both another other
    others former latter then there thus therefore hence instead thereby also too"""
)
# Unicode calls these punctuation, but they are read as words.
SIGNS = word_set("% ‰ # § & @")
QUOTES = frozenset(['"', "“", "”", "«", "»", "``", "''"])
CLOSERS = {"(": ")", "[": "]", "{": "}", "“": "”", "‘": "’", "«": "»", '"': '"', "'": "'"}
