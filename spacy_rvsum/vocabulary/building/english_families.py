"""English families: the forms that can be trusted to be one word, with no tagger."""

from collections import Counter, defaultdict
from difflib import SequenceMatcher

from spacy.lang.en.lex_attrs import like_num
from spacy.lang.en.stop_words import STOP_WORDS

from ..lemma_tables import read_lookups
from .english_forms import attested, dictionary, inflected_readings, regular_forms
from .families import WordFamilies
from .sources import COMMON, Space, english_probabilities, frequencies, nltk_corpus, source_vectors

# Cosines between a form and its base. The more doubt there is, the nearer they must be.
_RELATED, _NEAR, _CLOSE, _VERY_CLOSE, _ALIKE = 0.35, 0.5, 0.6, 0.7, 0.78
_ENOUGH_TAGS = 5
_DOMINANT = 0.9


def english_families() -> WordFamilies:
    return _Builder().build()


def _is_derived(word: str) -> bool:
    """Whether WordNet derives its usual noun and its usual verb from one another."""
    nouns, verbs = (nltk_corpus("wordnet").lemmas(word, pos)[:1] for pos in "nv")
    return any(
        form.synset() == verb.synset()
        for noun in nouns
        for verb in verbs
        for form in noun.derivationally_related_forms()
    )


def _differ(word: str, other: str) -> bool:
    """Whether WordNet knows both, and in no common sense: tonne, ton."""
    senses, others = (set(nltk_corpus("wordnet").synsets(each)) for each in (word, other))
    return bool(senses and others and senses.isdisjoint(others))


class _Builder:
    def __init__(self) -> None:
        self.space = Space(source_vectors("en"))
        self.frequency = frequencies("en")
        self.entries = dictionary()
        self.tags, self.lemmas = attested()
        self.readings = {
            form: bases
            for form, bases in inflected_readings().items()
            if form in self.space or form in self.frequency
        }
        self.spellings = self._spelling_variants()
        self.result = WordFamilies()

    def build(self) -> WordFamilies:
        forms_of: dict[str, list[str]] = defaultdict(list)
        homographs = self.result.homographs
        inflected = set()
        for form in sorted(self.readings):
            base = self._only_base(form)
            if base and not self._is_own_word(form, base):
                forms_of[base].append(form)
                inflected.add(form)
            elif form not in self.entries or self._is_often_inflected(form):
                homographs.add(form)
        for base in sorted(self.entries):
            if base in self.space or base in forms_of:
                self._add_base(base, forms_of[base], apart=base in homographs or base in inflected)
        for form in sorted(homographs):
            self.result.add([form])
        self._add_peoples()
        self._add_new_words()
        self.result.add(["a", "an"])
        self.result.add(["this", "these"])
        self._join_spellings()
        self._mark_verbs()
        self._add_lone_words()
        self.result.names = self._names() - self.result.never_names
        return self.result

    def _cosine(self, word: str, other: str) -> float:
        """Words too rare for a vector are too rare for a second meaning."""
        cosine = self.space.cosine(word, other)
        return _CLOSE if cosine is None else cosine

    def _share(self, word: str, parts_of_speech: str) -> float:
        counts = self.tags.get(word, Counter())
        if counts.total() < _ENOUGH_TAGS:
            counts = counts + Counter({p: n + 0.5 for p, n in self.entries.get(word, {}).items()})
        return sum(counts[pos] for pos in parts_of_speech) / (counts.total() or 1)

    def _only_base(self, form: str) -> str | None:
        """None where two bases compete, as leaf and leave do for "leaves"."""
        bases = self.readings[form]
        distinct = [base for base in bases if self.spellings.get(base) not in bases]
        weights = {base: float(self.lemmas[form][base]) for base in distinct}
        if sum(weights.values()) < _ENOUGH_TAGS:
            weights = {b: sum(self.entries[b][pos] for pos in bases[b]) + 0.1 for b in distinct}
        best = max(weights, key=weights.__getitem__)
        return best if weights[best] >= _DOMINANT * sum(weights.values()) else None

    def _is_own_word(self, form: str, base: str) -> bool:
        """Whether the form is too often something other than an inflection of this base."""
        pos, own = self.readings[form][base], self.entries.get(form, Counter())
        cosine = self._cosine(form, base)
        if like_num(form) or like_num(base) or self._share(form, "x") > 0.5:
            return True
        if pos == {"a"}:
            return bool({"n", "r"} & own.keys()) or form[:2] != base[:2] or cosine < _NEAR
        if not own:
            return cosine < _RELATED and not self.lemmas[form][base]
        if cosine < _RELATED + 0.05:
            return True
        if form.endswith("ing"):
            least = _ALIKE if self._has_forms(form) else _VERY_CLOSE
            return self._share(form, "v") < 0.5 and cosine < least
        if "n" in pos or form.endswith("s"):
            return self._is_own_plural(form, base)
        # "rose" and "found" are nouns or verbs in their own right, and "left" often is.
        if ({"n", "v"} & own.keys() and self._has_forms(form)) or own["n"] > 2:
            return True
        return self._share(form, "v") < 0.5 and cosine < _CLOSE

    def _is_own_plural(self, form: str, base: str) -> bool:
        """WordNet lists both "goods" and "years", but only the first has left its singular."""
        cosine = self._cosine(form, base)
        if not form.endswith("s") or cosine < _NEAR:
            return cosine < _NEAR
        own, inflected = self.entries[form]["n"], self.lemmas[form][base]
        if cosine < _VERY_CLOSE:
            return inflected <= 9 * own
        wordnet = nltk_corpus("wordnet")
        kinds = [wordnet.lemmas(word, "n")[:1] for word in (form, base)]
        differ = len({lemma.synset().lexname() for found in kinds for lemma in found}) > 1
        return differ and own > 2 and own > 0.08 * inflected and cosine < _ALIKE + 0.02

    def _is_often_inflected(self, form: str) -> bool:
        """A word of its own that is as often another's past tense, such as "found"."""
        past = any(
            "v" in pos and self._cosine(form, base) >= _RELATED
            for base, pos in self.readings[form].items()
        )
        return past and self._share(form, "v") > 0.3 and not form.endswith("ing")

    def _has_forms(self, word: str) -> bool:
        """Whether it is inflected in its own right: buildings, sawed."""
        forms = {
            form for pos in "nv" if pos in self.entries[word] for form in regular_forms(word, pos)
        }
        return sum(self.frequency[form] for form in forms) > 0.005 * self.frequency[word]

    def _add_base(self, base: str, forms: list[str], apart: bool) -> None:
        """The verb and the noun of one spelling part where their vectors do: booked, books."""
        verbs = [f for f in forms if self.readings[f][base] == {"v"}]
        graded = [f for f in forms if self.readings[f][base] == {"a"}]
        plurals = [f for f in forms if f not in verbs and f not in graded]
        if apart:
            self.result.add(forms)
            return
        family = [base, *(graded if self._share(base, "ar") > 0.3 else [])]
        mostly_noun_or_verb = self._share(base, "nv") >= 0.5
        for form in plurals:
            if self._cosine(form, base) >= (_NEAR - 0.05 if mostly_noun_or_verb else _CLOSE):
                family.append(form)
        nearest = max((self._cosine(form, base) for form in verbs), default=0)
        least = _CLOSE if not mostly_noun_or_verb else _RELATED if _is_derived(base) else _NEAR
        if self._share(base, "v") >= 0.5 or nearest >= least:
            family += verbs
        else:
            self.result.add(verbs)
        self.result.add(family)

    def _add_peoples(self) -> None:
        """Nouns that take a capital without naming one thing: Kenyan, Buddhist."""
        wordnet = nltk_corpus("wordnet")
        for word in wordnet.all_lemma_names("n"):
            if word in self.entries or word in self.result.families or not word.isalpha():
                continue
            synsets = wordnet.synsets(word, "n")
            if any(synset.instance_hypernyms() for synset in synsets):
                continue
            is_person = any(synset.lexname() == "noun.person" for synset in synsets)
            if is_person and (self.space.cosine(word, word + "s") or 0) >= _NEAR:
                self.result.add([word, word + "s"])
                self.result.never_names |= {word, word + "s"}

    def _add_new_words(self) -> None:
        """Words that WordNet lacks, on the evidence of their vectors: dataset, datasets."""
        families = self.result.families
        for base in sorted(self.space.vectors.rows, key=lambda word: (len(word), word)):
            if len(base) < 4 or not base.isalpha() or base in STOP_WORDS or like_num(base):
                continue
            if families.get(base, base) != base or self.frequency[base] < COMMON:
                continue
            for form in regular_forms(base, "v"):
                unknown = form not in families and form not in self.readings
                if unknown and form in self.space and self._cosine(form, base) >= _CLOSE + 0.05:
                    families[base] = families[form] = base

    def _spelling_variants(self) -> dict[str, str]:
        """British -> American, but not where that has other senses too: cheque, check."""
        pairs = ((a.strip(), b.strip()) for a, b in read_lookups("en", "lexeme_norm").items())
        return {
            british: american
            for british, american in pairs
            if british.isalpha() and american.isalpha() and len(british) > 3
            if SequenceMatcher(None, british, american).ratio() >= 0.7
            if self._cosine(british, american) >= _NEAR and not _differ(british, american)
        }

    def _join_spellings(self) -> None:
        families = self.result.families
        renamed = {}
        for british, american in self.spellings.items():
            if families.get(british, british) == british:
                renamed[british] = families.setdefault(american, american)
                families[british] = british
        for word, family in families.items():
            families[word] = renamed.get(family, family)

    def _mark_verbs(self) -> None:
        families = self.result.families
        for form, bases in self.readings.items():
            verbs = [base for base in bases if "v" in bases[base] and base in families]
            if not verbs or form not in families:
                continue
            if families[form] != form and all(pos == {"v"} for pos in bases.values()):
                self.result.verb_forms.add(form)
            is_other_verb = "v" in self.entries.get(form, ())
            alone = len(verbs) == 1 and families[form] == form and not is_other_verb
            # No tag makes "founded" a form of the "found" that is the past of "find".
            others = self.readings.get(verbs[0], ())
            is_inflected = any(self.lemmas[verbs[0]][other] for other in others)
            is_sure = not is_inflected and verbs[0] not in self.result.homographs
            if alone and is_sure and self._share(verbs[0], "v") >= 0.3:
                self.result.verb_readings[form] = families[verbs[0]]

    def _add_lone_words(self) -> None:
        """Known, so that a user's vectors can't join monday to tuesday, or blacks to whites."""
        for word in (*nltk_corpus("wordnet").all_lemma_names("n"), *self.readings):
            if word.isalpha() and word in self.space:
                self.result.families.setdefault(word, word)

    def _names(self) -> set[str]:
        """Words that are written with a capital far more often than sentence starts explain."""
        probability = english_probabilities()
        wordnet = nltk_corpus("wordnet")
        names = set()
        for word in self.result.families:
            capital, lower = probability.get(word.title(), 0), probability.get(word, 0)
            if capital > 0.05 * lower and word not in STOP_WORDS:
                listed = [s for s in wordnet.synsets(word, "n") if word.title() in s.lemma_names()]
                known = any(synset.instance_hypernyms() for synset in listed)
                if known or capital > (0.3 if listed else 0.8) * lower:
                    names.add(word)
        return names
