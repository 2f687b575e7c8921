"""A passage as it should be read: one line, composed accents, no markup."""

import html
import re
from collections.abc import Callable

from .hyphens import BREAK, Hyphens
from .plain import PlainText
from .sentences import WORDED_FOOTNOTE

_TAGS = "a|b|i|u|p|em|strong|code|tt|kbd|span|sup|sub|br|li|ul|ol|img|div|small|summary|h[1-6]"
# Each is a sign without which the pattern can't match, the pattern, and its replacement.
_MARKUP: tuple[tuple[str, str, str | Callable[[re.Match[str]], str]], ...] = (
    ("![", r"!\[[^\[\]]{0,300}\]\([^()]{0,500}\)", ""),
    ("[^", r"\[\^\w{1,20}\]", ""),
    ("](", r"\[([^\[\]]{0,300})\]\((?:[^()]|\([^()]{0,99}\)){0,500}+\)", r"\1"),
    ("[", r"(?<=[.,;!?\"”])(?:\[\d{1,3}\])+|(?<=[.!?\"”])(?: ?\[\d{1,3}\]){1,9}$", ""),
    ("[", rf"(?<=[.,;!?\"”])(?:{WORDED_FOOTNOTE})+", ""),
    ("][", r"(?<![\w\]])\[(?!\d+\])([^\[\]]{1,300})\]\[[^\[\]]{0,50}\]", r"\1"),
    ("<", r"<br ?/?>|</(?:p|li|div)>", " "),
    ("</", rf"</(?:{_TAGS})>", ""),
    ("<", r"(?<=\w )<(?=[a-z]{1,7}> \w)", "\ufdd0"),  # "the <div> tag" speaks of one
    ("<", rf"<(?:{_TAGS})(?:\s[^<>=]{{1,30}}=[^<>]{{0,500}})? ?/?>|<!--[^<>]{{0,500}}-->", ""),
    (">`", r"`([^`<]{1,200}?) ?<[^`<>]{1,500}>`_{0,2}", r"\1"),
    (":`", r":[a-z:]{2,20}:`[~!]?([^`]{1,200})`", r"\1"),
    ("``", r"``((?:[^`']|'(?!')){1,200})``", r"\1"),
    ("`", r"(?<!`)`([^`]{1,200})`(?![`\w])|(?<!`)`([^`]{1,200})`__?", r"\1\2"),
    ("*", r"(?<![\w*])(\*{1,3})([^\s*](?:[^*]{0,500}[^\s*])?)\1(?![\w*])", r"\2"),
    # Emphasis that runs over several sentences leaves each of them one mark.
    ("*", r"^\*{1,3}(?=[^\W\d])|(?<=[.!?:])\*{1,3}$|(?<!\S)\*\*(?=[A-Z])", ""),
    ("_", r"_(?<![\w`./]_)([^\s_](?:[^_]{0,300}[^\s_])?)_(?![\w`])", r"\1"),
    ("__", r"(?<!\w)__([^\s_]{1,40} [^_]{1,300})__(?!\w)", r"\1"),
    ("&", r"&(?:[a-z]{2,6}|#\d{2,5});", lambda name: html.unescape(name[0]).strip() or " "),
    ("\\", r"(?<![\w:])\\([*_#\[\]])", r"\1"),
)
# Between backticks, marks mean themselves. They wait as noncharacters while the markup goes.
_CODE_SPAN = re.compile(r"(?<![\w:`])(``?)[^`]{1,200}\1(?![\w`])")
_MARKS, _STAND_INS = "<*_&[\\", "\ufdd0\ufdd1\ufdd2\ufdd3\ufdd4\ufdd5"
_HIDE, _SHOW = str.maketrans(_MARKS, _STAND_INS), str.maketrans(_STAND_INS, _MARKS)
# All but the single space, and the soft hyphen.
_ODD_SPACES = (
    *"\n\t\r\f\v\x1c\x1d\x1e\x1f\x85\xad\u1680\u2028\u2029\u205f\u3000",
    *map(chr, range(0x2000, 0x200B)),
    "  ",
)
_NOISE_TAG = re.compile(r"\{[a-z]{3,15}\} ?|\[(?:[a-z]{3,15}|[A-Z][a-z]{4,14})\] ?")


class Cleaner:
    """Cleans passages of one text. It looks the text over once, to skip needless steps."""

    def __init__(self, text: str, lang: str = "xx", *, keep_markup: bool = False) -> None:
        self._hyphens = Hyphens(text, lang)
        rules = () if keep_markup else _MARKUP
        self._markup = [rule for rule in rules if rule[0][0] in text and rule[0] in text]
        self._signs = [sign for sign, _, _ in self._markup]
        self._signs += [sign for sign in (*_ODD_SPACES, "{", "[") if sign in text]

    def __call__(self, passage: str, *, spoken: bool = False) -> str:
        return self.clean_plain(PlainText(passage).text, spoken)

    def is_clean(self, passage: str) -> bool:
        """Whether a passage of the text, if that is a `PlainText`, needs nothing done."""
        return not any(map(passage.__contains__, self._signs))

    def clean_plain(self, passage: str, spoken: bool) -> str:
        """Clean a passage of a `PlainText`."""
        if not passage.isprintable():
            if "\xad" in passage:
                passage = re.sub(r"\xad\s*", "", passage)
            passage = " ".join(BREAK.sub(self._hyphens.mend, passage).split())
        if self._markup and "`" in passage:
            passage = _CODE_SPAN.sub(lambda code: code[0].translate(_HIDE), passage)
        for sign, pattern, replacement in self._markup:
            if sign in passage:
                passage = re.sub(pattern, replacement, passage)
        if self._markup and not passage.isascii():
            passage = passage.translate(_SHOW)
        if spoken:
            passage = _NOISE_TAG.sub("", passage)
        return " ".join(passage.split()) if "  " in passage else passage.strip()
