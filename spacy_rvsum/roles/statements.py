"""Cut a sentence into short statements that each claim no more than it does.

When in doubt a sentence stays whole: a long statement is a lesser fault than a false one.
"""

from collections.abc import Iterable

from .asides import Aside, find_asides, is_qualified
from .clauses import SUBJECTS
from .openers import count_signpost, find_opener
from .phrases import Phrases
from .tree import NO_TOKEN, Tree
from .words import HEDGES, MODALS, NEGATIONS, POINTING_BACK, QUOTES, SAYING, TIME_WORDS, word_set

# What is true of "some firms" or "no firm" in one clause is not said of the same ones in the next.
_QUANTIFIERS = word_set(
    """no none nobody nothing few some many most several any anyone anybody someone something only
    either neither a an one each every all half less fewer more % percent whoever"""
)
_NEGATIVE = NEGATIONS | word_set("no nobody nothing none hardly rarely seldom")
_COMPLEMENTS = ("obj", "attr", "acomp", "obl", "agent", "xcomp", "ccomp", "oprd")
_LIMITING = word_set("in on at among for during under with within after before across")
_FINITE = ("VBD", "VBZ", "VBP", "MD")
# Longer runs without a stop are no sentences, and their parse is not to be trusted.
_LONGEST_SENTENCE = 150


def find_statements(phrases: Phrases, sentence: range) -> list[list[range]]:
    """Each statement as its runs of tokens."""
    tree = phrases.tree
    roots = [t for t in sentence if tree.heads[t] not in sentence and not tree.is_punct[t]]
    if len(sentence) > _LONGEST_SENTENCE or not roots:
        return [[sentence]]
    asides = [Aside(find_opener(phrases, sentence)), *find_asides(phrases, sentence)]
    words = tree.words[sentence.start : sentence.stop]
    # A hedge or a report may reach over the whole sentence, wherever the parser attached it.
    root, reports = roots[0], {token for token in sentence if tree.lemmas[token] in SAYING}
    is_direct = (
        len(roots) == 1
        and tree.pos[root] in ("VERB", "AUX")
        and (HEDGES | QUOTES | {"?"}).isdisjoint(words)
        and reports <= {root}
    )
    retold = [a for a in asides if is_direct and a.told and _is_asserted(phrases, a, root)]
    asides = [a for a in asides if a in retold or not is_qualified(tree, a.told)]
    splits = is_direct and not reports
    statements = _split_clauses(phrases, root, sentence) if splits else [list(sentence)]
    statements = [_without(tokens, asides) for tokens in statements]
    for aside in retold:
        host = tree.heads[aside.verb]
        start, _ = phrases.edges(host, [aside.verb], bare=True)
        inner = [other for other in asides if other.tokens.start > aside.tokens.start]
        statements.append(_without([*range(start, host + 1), *aside.told], inner))
    found = [_runs(tree, tokens) for tokens in statements]
    return sorted(filter(None, found), key=lambda runs: (runs[0].start, runs[-1].stop))


def _split_clauses(phrases: Phrases, root: int, sentence: range) -> list[list[int]]:
    """Split at "and" or "but", where the last clause depends on nothing before it but a subject."""
    tree = phrases.tree
    whole = [list(sentence)]
    if ";" in tree.words[sentence.start : sentence.stop]:
        return _split_at_semicolon(tree, root, sentence) or whole
    subject = tree.child(root, "nsubj", "nsubj:pass")
    verbs = [child for child in tree.children[root] if tree.deps[child] == "conj"]
    if subject == NO_TOKEN or len(verbs) != 1 or tree.pos[verbs[0]] not in ("VERB", "AUX"):
        return whole
    second = verbs[0]
    start = phrases.lefts[second]
    joint = start if tree.deps[start] == "cc" else start - 1
    if not root < joint < second or tree.words[joint] not in ("and", "but"):
        return whole
    first, rest = range(sentence.start, joint), range(joint + 1, sentence.stop)
    head = range(*phrases.edges(subject, []))
    if (
        not _opens_harmlessly(tree, range(sentence.start, head.start), (root, second))
        or subject > root
        or not all(tree.is_punct[phrases.rights[second] + 1 : sentence.stop])
        or not _is_self_contained(tree, root, first, second, rest)
        or _may_limit_both(tree, root, first, rest)
    ):
        return whole
    own = tree.child(second, *SUBJECTS)
    if own != NO_TOKEN:
        pointing = not POINTING_BACK.isdisjoint(tree.words[rest.start : rest.stop])
        return whole if pointing else [list(first), list(rest)]
    if not _shares_only_subject(tree, root, second, head, rest):
        return whole
    comma = [head.stop] if tree.words[head.stop] == "," else []  # "The mayor, Ana Ruiz, left"
    return [list(first), [*head, *comma, *rest]]


def _split_at_semicolon(tree: Tree, root: int, sentence: range) -> list[list[int]] | None:
    """The English parsers hang the clause before a semicolon from the one after it."""
    words = tree.words[sentence.start : sentence.stop]
    cut = sentence.start + words.index(";")
    verb = tree.child(root, "ccomp")
    subjects = tree.child(verb, *SUBJECTS), tree.child(root, *SUBJECTS)
    if (
        words.count(";") == 1
        and sentence.start <= subjects[0] < verb < cut < subjects[1] < root
        and not (MODALS | {"(", ":", "or", "otherwise"}).intersection(words)
        and POINTING_BACK.isdisjoint(tree.words[cut : sentence.stop])
        and all(
            tree.heads[t] == subjects[0] or tree.deps[t] == "compound"
            for t in range(sentence.start, subjects[0])
        )
    ):
        return [list(range(sentence.start, cut)), list(range(cut + 1, sentence.stop))]
    return None


def _opens_harmlessly(tree: Tree, opening: range, verbs: tuple[int, int]) -> bool:
    """An opening phrase may hold for both clauses. Only a past event can do without its date."""
    opening = opening[count_signpost(tree.words[opening.start : opening.stop]) :]
    words = [tree.words[token] for token in opening if not tree.is_punct[token]]
    dated = words[:1] in (["in"], ["on"]) and all(w in TIME_WORDS or w.isdigit() for w in words[1:])
    return not words or (
        dated
        and all(
            tree.tags[verb] == "VBD" and tree.lemmas[verb] not in ("be", "have") for verb in verbs
        )
    )


def _is_self_contained(tree: Tree, root: int, first: range, second: int, rest: range) -> bool:
    before = tree.words[first.start : first.stop]
    # The second verb may belong with any clause inside the first.
    inner = {tree.deps[t] for t in range(root + 1, first.stop) if tree.pos[t] in ("VERB", "AUX")}
    apart = before[-1] == "," and tree.child(second, *SUBJECTS) != NO_TOKEN
    if inner - {"amod"} and not (apart and inner.isdisjoint(("ccomp", "advcl", "relcl"))):
        return False
    if not _NEGATIVE.isdisjoint(before) or not MODALS.isdisjoint(before):
        return False
    if before.count("(") != before.count(")") or tree.child(second, "advcl") != NO_TOKEN:
        return False
    # Each verb needs something of its own after it: "she wrote and directed it" shares, and
    # "but she did" leaves out.
    for verb, clause in ((root, first), (second, rest)):
        if not any(
            verb < child < clause.stop and tree.deps[child] in _COMPLEMENTS
            for child in tree.children[verb]
        ):
            return False
    opening = tree.child(second, "aux", "aux:pass")
    finite = tree.tags[second if opening == NO_TOKEN else opening] in _FINITE
    last = next(t for t in reversed(first) if not tree.is_punct[t])
    return finite and tree.pos[last] != "ADP"


def _may_limit_both(tree: Tree, root: int, first: range, rest: range) -> bool:
    """Like "in mice", in "it cut infections and prevented deaths in mice".

    A past event stays true without the name of its place, or its date.
    """
    earlier, later = (
        [tree.heads[t] for t in tokens if tree.deps[t] == "case" and tree.words[t] in _LIMITING]
        for tokens in (range(root, first.stop), rest)
    )
    is_past = tree.tags[root] in ("VBD", "VBN")
    named = all(tree.pos[noun] in ("PROPN", "NUM") for noun in later)
    return bool(later) and not earlier and not (is_past and named)


def _shares_only_subject(tree: Tree, root: int, second: int, subject: range, rest: range) -> bool:
    words = tree.words[subject.start : subject.stop]
    if not _QUANTIFIERS.isdisjoint(words) or "NUM" in tree.pos[subject.start : subject.stop]:
        return False
    # An adverb before the first verb may hold for both: "she often sang and danced".
    if any(
        tree.deps[t] not in ("aux", "aux:pass")
        for t in range(subject.stop, root)
        if not tree.is_punct[t]
    ):
        return False
    if not POINTING_BACK.difference(("his", "her", "its", "their")).isdisjoint(
        tree.words[rest.start : rest.stop]
    ):
        return False
    # The tagger may see a past tense in "he was arrested in May and charged with fraud".
    helped = [tree.child(verb, "aux", "aux:pass") != NO_TOKEN for verb in (root, second)]
    return helped[1] or not (helped[0] or tree.lemmas[root] == "be") or tree.tags[second] != "VBD"


def _is_asserted(phrases: Phrases, aside: Aside, root: int) -> bool:
    """Whether a relative clause is the writer's own claim about a definite thing."""
    tree = phrases.tree
    host = tree.heads[aside.verb]
    words = tree.words[phrases.lefts[host] : host + 1]
    return tree.heads[host] == root and _QUANTIFIERS.isdisjoint(words)


def _without(tokens: list[int], asides: Iterable[Aside]) -> list[int]:
    dropped = {token for aside in asides for token in aside.tokens}
    return [token for token in tokens if token not in dropped]


def _runs(tree: Tree, tokens: list[int]) -> list[range]:
    runs: list[range] = []
    for token in tokens:
        if runs and runs[-1].stop == token:
            runs[-1] = range(runs[-1].start, token + 1)
        elif not tree.words[token].isspace():
            runs.append(range(token, token + 1))
    runs = [run for run in runs if not all(tree.is_punct[run.start : run.stop])]
    while (
        runs and tree.words[runs[-1][-1]].strip() in (",", ";", "") and tree.is_punct[runs[-1][-1]]
    ):
        runs[-1] = runs[-1][:-1]
    return runs
