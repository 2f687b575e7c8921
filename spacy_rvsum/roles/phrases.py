"""Grow an argument's token into a whole phrase that overlaps nothing else in its frame."""

from itertools import accumulate

from .tree import Tree
from .words import CLOSERS

_OPENERS = {closer: opener for opener, closer in CLOSERS.items()}
_LEADING_JOINTS = ("case", "cc", "mark")


class Phrases:
    """Each token's unbroken run of dependents, from word to word, as inclusive edges."""

    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        self.lefts = lefts = list(range(len(tree.heads)))
        self.rights = rights = lefts.copy()
        ranks = list(accumulate(not punct for punct in tree.is_punct))
        for token in reversed(tree.order):
            children = tree.children[token]
            if not children:
                continue
            left = right = token
            for child in children:
                if child > right and ranks[lefts[child]] - ranks[right] <= 1:
                    right = rights[child]
            for child in reversed(children):
                if child < left and ranks[left] - ranks[rights[child]] <= 1:
                    left = lefts[child]
            lefts[token], rights[token] = left, right

    def edges(self, token: int, taken: list[int], *, bare: bool = False) -> tuple[int, int]:
        """Start and exclusive end of the phrase, cut short of the phrases of the `taken` tokens.

        A `bare` phrase leaves out its preposition, which belongs to another clause.
        """
        tree = self.tree
        left, right = self.lefts[token], self.rights[token]
        if left == right:
            return token, token + 1
        for other in taken:
            if token < other <= right:
                right = max(token, self.lefts[self._branch(token, other)] - 1)
            elif left <= other < token:
                left = min(token, self.rights[self._branch(token, other)] + 1)
        while left < token and (
            tree.is_punct[left]
            or (bare and tree.heads[left] == token and tree.deps[left] in _LEADING_JOINTS)
        ):
            left += 1
        while right > token and (tree.is_punct[right] or tree.deps[right] == "cc"):
            right -= 1
        return self._close_pairs(left, right + 1)

    def _branch(self, token: int, inner: int) -> int:
        """The dependent of `token` whose phrase holds `inner`."""
        for child in self.tree.children[token]:
            if self.lefts[child] <= inner <= self.rights[child]:
                return child
        return inner

    def _close_pairs(self, start: int, end: int) -> tuple[int, int]:
        """Take in the other half of each bracket or quotation mark inside the phrase."""
        words, is_punct = self.tree.words, self.tree.is_punct
        after = end
        while is_punct[after] and words[after]:
            after += 1
            closer = words[after - 1]
            if closer in _OPENERS and _unpaired(words[start:end], _OPENERS[closer], closer):
                end = after
        before = start - 1
        while (
            before >= 0
            and is_punct[before]
            and (words[before] in CLOSERS or words[before].isspace())
        ):
            opener = words[before]
            if opener in CLOSERS and _unpaired(words[start:end], CLOSERS[opener], opener):
                start = before
            before -= 1
        return start, end


def _unpaired(words: list[str], mark: str, partner: str) -> bool:
    count = words.count(mark)
    return count % 2 == 1 if mark == partner else count > words.count(partner)
