"""French families: the forms that can be trusted to be one word, with no tagger."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from spacy.lang.fr.lex_attrs import like_num
from spacy.lang.fr.stop_words import STOP_WORDS

from ..lemma_tables import read_lookups
from ..words import normalize
from .families import WordFamilies
from .senses import wolf
from .sources import Space, frequencies, model_vocab, source_vectors

_RELATED, _NEAR, _CLOSE = 0.3, 0.5, 0.6
# A verb whose infinitive is this much rarer than a form is no real reading of it: voiturer.
_RARE = 0.02
_WORD = re.compile(r"[^\W\d]{3,}(-[^\W\d]+)*")
_FEMININES = {"eux": "euse", "if": "ive", "er": "ère", "el": "elle", "en": "enne", "on": "onne"}

# (lemma, "verb" or "word"). Nouns and adjectives of one spelling are one word.
Reading = tuple[str, str]


def french_families() -> WordFamilies:
    """Forms with the same readings are a family: "porte" and "portes", but not "porter"."""
    space, frequency = Space(source_vectors("fr")), frequencies("fr")
    readings = {form: found for form, found in sorted(_readings().items()) if form in frequency}
    likely = {form: _likely(form, found, space) for form, found in readings.items()}
    result = WordFamilies()
    by_readings = defaultdict(list)
    for form, found in likely.items():
        if form in STOP_WORDS or like_num(form) or _has_left_its_singular(form, likely):
            result.add([form])
            continue
        if _is_plain_plural(form, readings, space):
            found = likely[form[:-1]]
        by_readings[frozenset(found)].append(form)
        verbs = {lemma for lemma, kind in readings[form] if kind == "verb"}
        if all(kind == "verb" for _, kind in found):
            result.verb_forms.add(form)
        elif len(verbs) == 1:
            result.verb_readings[form] = verbs.pop()
    for shared, forms in by_readings.items():
        lemmas = {lemma for lemma, _ in shared}
        head, *rest = sorted(forms, key=lambda form: (form not in lemmas, len(form), form))
        strays = [form for form in rest if not _belongs(form, head, space, len(shared) == 1)]
        result.add([head, *(form for form in rest if form not in strays)])
        for form in strays:
            result.add([form])
    for form, family in list(result.families.items()):
        if "oe" in form and (ligature := form.replace("oe", "œ")) in frequency:
            result.families[ligature] = family
    result.verb_forms -= set(result.families.values())
    result.verb_readings = {
        form: result.families[verb]
        for form, verb in result.verb_readings.items()
        if verb in result.families
    }
    result.names = _names(result.families)
    return result


def _has_left_its_singular(form: str, readings: dict[str, set[Reading]]) -> bool:
    """A plural far commoner than its singular has a sense of its own: vacances, lunettes."""
    frequency = frequencies("fr")
    is_plural = form.endswith("s") and (form[:-1], "word") in readings[form]
    return is_plural and frequency[form] > 7 * frequency[form[:-1]]


def _is_plain_plural(form: str, readings: dict[str, set[Reading]], space: Space) -> bool:
    """Whether its other readings can be ignored: "missions" is seldom a form of mettre."""
    singular = form[:-1]
    if not form.endswith("s") or singular in STOP_WORDS or singular not in readings:
        return False
    extra = {lemma for lemma, _ in readings[form] - readings[singular]}
    if (singular, "word") not in readings[form] or extra & {"être", "avoir"}:
        return False
    return (space.cosine(form, singular) or 0) >= (_CLOSE if extra else _NEAR)


def _belongs(form: str, head: str, space: Space, one_reading: bool) -> bool:
    if form.endswith("s") and (space.cosine(form, form[:-1]) or 0) >= _CLOSE:
        form = form[:-1]
    cosine = space.cosine(form, head)
    if cosine is None:
        return one_reading or form == head + "s"
    return cosine >= (_RELATED if one_reading else _NEAR)


def _likely(form: str, readings: set[Reading], space: Space) -> set[Reading]:
    """Drop the readings that frequencies and vectors rule out."""
    frequency = frequencies("fr")
    verbs = {reading for reading in readings if reading[1] == "verb"}
    words = {r for r in readings - verbs if frequency[r[0]] >= _RARE * frequency[form]}
    words = {r for r in words if r[0] in space} or words or readings - verbs
    common = {r for r in verbs if frequency[r[0]] >= _RARE * frequency[form]}
    verbs = common if common or words else verbs
    # An infinitive is seldom the noun that it can also be: le manger.
    if (form, "verb") in verbs and frequency[form + "s"] < 0.1 * frequency[form]:
        return {(form, "verb")}
    if len(verbs) == 1 and words:
        verb = next(iter(verbs))[0]
        # A participle that is near its verb is that verb, even as an adjective.
        is_noun = (form.removesuffix("s"), "word") in words and re.search("es?$", form)
        is_participle = re.search("[éiu]e?s?$", form) and not is_noun
        if is_participle and (space.cosine(form, verb) or 0) >= _NEAR - 0.05:
            return verbs
    # A feminine that the lexicon also lists as a noun is the adjective, if it is close: grande.
    for lemma, _ in sorted(words, key=lambda reading: (len(reading[0]), reading)):
        others = [other for other, _ in words if other != lemma]
        if others and all((space.cosine(other, lemma) or 0) >= _NEAR for other in others):
            words = {(lemma, "word")}
            break
    return verbs | words


def _readings() -> dict[str, set[Reading]]:
    index, exceptions = read_lookups("fr", "lemma_index"), read_lookups("fr", "lemma_exc")
    lookup, known = read_lookups("fr", "lemma_lookup"), frequencies("fr")
    # The index lacks many verbs and nouns. Only a verb has more than a few forms.
    forms_of = Counter(lemma for lemmas in lookup.values() for lemma in lemmas)
    verbs = {lemma for lemma, count in forms_of.items() if count > 8}
    verbs |= {*index["verb"], *(v for lemmas in exceptions["verb"].values() for v in lemmas)}
    verbs |= {"être", "avoir"}
    nouns = [w for w, synsets in wolf().items() if any(s.pos() == "n" for s in synsets)]
    index = index | {"noun": index["noun"] + [w for w in nouns if w.endswith("e")]}
    readings: dict[str, set[Reading]] = defaultdict(set)
    for pos in ("noun", "adj", "adv"):
        for lemma in (word.replace("œ", "oe") for word in index[pos] if word in known):
            for form in _declined(lemma, pos):
                readings[form].add((lemma, "word"))
    endings = [new for new, old in read_lookups("fr", "lemma_rules")["verb"] if old == "er"]
    for verb in verbs:
        forms = [verb[:-2] + end for end in ["e", *endings]] if verb.endswith("er") else []
        for form in (verb, *forms):
            readings[form].add((verb, "verb"))
    for table in (*exceptions.values(), lookup):
        for form, lemmas in table.items():
            for lemma in lemmas:
                if lemma in verbs and table is not exceptions["noun"]:
                    readings[form].add((lemma, "verb"))
                elif lemma in known and (form[:2] == lemma[:2] or form == "yeux"):
                    readings[form].add((lemma, "word"))
    return {
        f: found
        for f, found in readings.items()
        if "œ" not in f and f == normalize(f) and _WORD.fullmatch(f)
    }


def _declined(lemma: str, pos: str) -> Iterator[str]:
    forms = [lemma]
    if pos == "adj" and not lemma.endswith("e"):
        ending = next((end for end in _FEMININES if lemma.endswith(end)), "")
        forms.append(lemma.removesuffix(ending) + _FEMININES.get(ending, "e"))
    yield from forms
    for form in forms:
        if pos != "adv" and not form.endswith(("s", "x", "z")):
            yield form + ("x" if form.endswith(("au", "eu")) else "s")
            if form.endswith("al"):
                yield form[:-1] + "ux"


def _names(words: dict[str, str]) -> set[str]:
    """Words whose capitalized spelling is nearly as common as the plain one."""
    vocab = model_vocab("fr")
    rank = {vocab.strings[key]: place for place, key in enumerate(vocab.vectors.key2row)}
    return {w for w in words if rank.get(w.title(), 1e9) < 1.5 * rank.get(w, len(rank))}
