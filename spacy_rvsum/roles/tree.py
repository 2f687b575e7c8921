"""One shape of tree for both label schemes.

Verbs head clauses, even copulas, as in spaCy's English models. Nouns head prepositional phrases,
and labels are named, as in Universal Dependencies.
"""

from dataclasses import dataclass, field

import numpy as np

from .words import MODAL_VERBS, NEGATIONS

NO_TOKEN = -1
# No real word has more. It bounds the work on a parse that hangs thousands from one.
MAX_DEPENDENTS = 40

_RENAMED = {
    "dobj": "obj",
    "dative": "iobj",
    "nsubjpass": "nsubj:pass",
    "csubjpass": "csubj",
    "auxpass": "aux:pass",
    "acl:relcl": "relcl",
    "compound:prt": "prt",
    "obl:agent": "agent",
    "obl:tmod": "npadvmod",
    "obl:npmod": "npadvmod",
    "nmod:poss": "poss",
    "discourse": "intj",
    "vocative": "npadvmod",
    "cc:preconj": "preconj",
    "expl:pass": "reflexive",
    "expl:comp": "reflexive",
    "expl:pv": "reflexive",
}
_KEPT_SUBTYPES = {"nsubj:pass", "aux:pass"}
_PREPOSITIONS = {"prep", "agent", "iobj", "pcomp", "conj", "ROOT"}
_OF_THE_CLAUSE = {
    *("nsubj", "nsubj:pass", "csubj", "expl", "aux", "mark", "advcl", "parataxis", "neg"),
}


def shared_label(label: str) -> str:
    if label in _RENAMED or label in _KEPT_SUBTYPES:
        return _RENAMED.get(label, label)
    return label.partition(":")[0]


@dataclass
class Tree:
    """A forest over the tokens of one or more Docs. Every list has an item a token."""

    lang: str
    heads: list[int]  # NO_TOKEN for a root
    deps: list[str]
    words: list[str]  # lower case
    lemmas: list[str]
    pos: list[str]
    tags: list[str]  # Penn tags, or for other languages the nearest for verbs
    is_punct: list[bool]  # white space too
    entities: list[str]  # the type of the named entity, or ""
    name_starts: list[int]  # the first token of a person's name, else the token itself
    children: list[list[int]] = field(init=False)  # without punctuation, left to right
    order: list[int] = field(init=False)  # heads before their dependents

    def normalize(self) -> None:
        """Reshape the parse and fill `children` and `order`."""
        self._link()
        if len(self.order) < len(self.heads):
            self._cut_cycles()
        self._lower_prepositions()
        if "cop" in self.deps:
            self._raise_copulas()
        if not MODAL_VERBS.isdisjoint(self.lemmas):
            self._lower_modals()

    def child(self, token: int, *labels: str) -> int:
        for child in self.children[token][:MAX_DEPENDENTS]:
            if self.deps[child] in labels:
                return child
        return NO_TOKEN

    def beside(self, token: int, step: int) -> int:
        """The next (1) or previous (-1) token, past a line break."""
        return token + step * (2 if self.words[token + step].isspace() else 1)

    def markers(self) -> np.ndarray:
        """Each token's first preposition or conjunction, or else the `to` of its infinitive."""
        markers = [NO_TOKEN] * len(self.heads)
        for token in range(len(markers) - 1, -1, -1):
            dep = self.deps[token]
            if dep == "case" or dep == "mark" or (dep == "aux" and self.tags[token] == "TO"):
                markers[self.heads[token]] = token
        return np.array(markers)

    def content_head(self, token: int) -> int:
        """The word that heads this token's phrase in Universal Dependencies."""
        if self.lemmas[token] == "be" and self.child(token, "expl") == NO_TOKEN:
            for labels in (("attr", "acomp"), ("obl",), ("advmod",)):
                found = [child for child in self.children[token] if self.deps[child] in labels]
                if found and (found[-1] > token or "attr" in labels):
                    return self.name_starts[next((c for c in found if c > token), found[0])]
        elif self.pos[token] == "NUM":
            for child in self.children[token]:
                if self.tags[child] == "$":
                    return child
        return self.name_starts[token]

    def _link(self) -> None:
        # The last list, which NO_TOKEN indexes, gathers the roots.
        children: list[list[int]] = [[] for _ in range(len(self.heads) + 1)]
        governors = set(self.heads)
        left_out = []
        for token, (head, punct) in enumerate(zip(self.heads, self.is_punct, strict=True)):
            if punct and token not in governors:
                left_out.append(token)
            else:
                children[head].append(token)
        order = children.pop()
        for token in order:
            order += children[token]
        self.children, self.order = children, order + left_out

    def _cut_cycles(self) -> None:
        reached = set(self.order)
        self.heads = [h if token in reached else NO_TOKEN for token, h in enumerate(self.heads)]
        self._link()

    def _lower_prepositions(self) -> None:
        deps = self.deps
        objects = {}
        for token in reversed(self.order):
            dep, head = deps[token], self.heads[token]
            if head == NO_TOKEN or self.is_punct[token]:
                continue
            if dep == "pobj" and self.pos[head] == "VERB" and deps[head] != "prep":
                deps[token] = "obl"
            elif dep == "pobj" or dep == "pcomp":
                # In "because of rain" the object is a sister of the second preposition.
                if dep == "pobj" or head not in objects:
                    objects[head] = token
            elif dep == "prep" and self.pos[head] == "ADP" and deps[head] in _PREPOSITIONS:
                objects.setdefault(head, token)
        self._lower(objects, "case")
        for token, dep in enumerate(deps):
            if dep == "agent" and self.tags[self.heads[token]] == "VBG":  # "standing by the door"
                deps[token] = "obl"
        self.deps = ["obl" if dep == "prep" else dep for dep in deps]
        for head, dep in zip(self.heads, deps, strict=True):
            if dep == "case" and head != NO_TOKEN and deps[head] == "nmod":
                self.deps[head] = "obl"

    def _lower_modals(self) -> None:
        modals = (token for token in reversed(self.order) if self.lemmas[token] in MODAL_VERBS)
        verbs = {modal: self.child(modal, "xcomp") for modal in modals}
        verbs = {modal: verb for modal, verb in verbs.items() if self._is_modal(modal, verb)}
        for modal in verbs:
            self.tags[modal] = "MD"
        self._lower(verbs, "aux")

    def _is_modal(self, modal: int, verb: int) -> bool:
        if verb < modal or self.pos[verb] not in ("VERB", "AUX"):
            return False
        if self.lemmas[modal] in ("have", "go"):  # only in "have to" and "going to"
            moves = self.lemmas[modal] == "go" and self.words[modal] not in ("going", "gon")
            return self.words[self.beside(modal, 1)] in ("to", "na") and not moves
        return True

    def _lower(self, successors: dict[int, int], label: str) -> None:
        """Put each key below its value, which takes its place and its dependents."""
        if not successors:
            return
        final: dict[int, int] = {}
        chains = [token for token in reversed(self.order) if token in successors]
        for token in chains:
            final[token] = final.get(successors[token], successors[token])
        heads = [final.get(head, head) for head in self.heads]
        for token in chains:
            successor, head = final[token], self.heads[token]
            heads[successor], self.deps[successor] = final.get(head, head), self.deps[token]
            heads[token], self.deps[token] = successor, label
        self.heads = heads
        self._link()

    def _raise_copulas(self) -> None:
        heads, deps = self.heads, self.deps
        for token in self.order:
            copula = self.child(token, "cop")
            if copula == NO_TOKEN:
                continue
            for child in self.children[token]:
                if self._belongs_to_clause(child, token, copula):
                    heads[child] = copula
            heads[copula], deps[copula] = heads[token], deps[token]
            heads[token], deps[token] = copula, "acomp" if self.pos[token] == "ADJ" else "attr"
            self.lemmas[copula] = "be"
        self._link()

    def _belongs_to_clause(self, child: int, complement: int, copula: int) -> bool:
        dep = self.deps[child]
        if dep == "conj":
            return self.pos[child] == "VERB" or self.child(child, "cop", "nsubj") != NO_TOKEN
        if dep == "advmod" and self.words[child] in NEGATIONS:
            return True
        return dep in _OF_THE_CLAUSE or (child < copula < complement) or complement < copula < child
