"""The headings and asides that no markup names. In doubt, a block stays prose."""

import re
from itertools import groupby, pairwise

from .blocks import Block, Kind
from .language import LanguageData
from .sentences import ends_with_stop, rule_starts
from .words import PLAIN_WORD, UNSPACED

_DATELINE = re.compile(
    r"(?:[A-Z]{2}[A-Z.'’ -]{2,30}+(?:,\s[\w. ]{2,20}){0,2}(?:\s?\([\w .]{2,20}\))?"
    r"|(?:[A-Z][\w,. ]{2,40})?\((?:[A-Z]{2,5}|Reuters)\))\s{0,2}(?:[–—]|--?\s)\s*(?=[A-Z\"“])"
    r"|[A-Z][a-z]{2,5}day,\s[A-Z][a-z]{2,8}\s\d\d?,\s\d{4}\s?(?=[A-Z])"
)
# As laws have them: "(a) In General.--The Secretary shall".
_RUN_IN_HEADING = re.compile(r"[\w][^.:;]{1,90}\.(?:--|—)\s*(?:\(\w{1,3}\)\s)?(?=[A-Z]|$)")
_ASIDE = re.compile(
    r"[*_(\[]{0,3}(?:"
    r"(?i:fig(?:ure|\.)?|table(?:au)?|chart|exhibit|listing)\s\d[\d.]{0,4}\s?[:.–—-]\s"
    r"|(?i:photo|image|picture|caption|(?:photo |image )?credit|source|file photo|keyword|updated"
    r"|published|read more|see also|lire aussi)"
    r"s?\s?:(?!\s(?:an?|the)\s)|(?:Additional r|R)eporting\sby\s"
    r"|(?i:copyright)\s(?:©|\([cC]\)|\d)|©|[¹²³⁴-⁹]|Sent from my |On .{9,120}\swrote:$"
    r"|(?:By|Par)(?:\s[A-Z][\w.'-]{1,20}){2,3}(?:\.?$|(?:,| and| \|)\s[A-Z][^.]{1,60}$)"
    r"|(?:Hi|Hello|Dear|Best|Kind|Regards|Sincerely|Thanks|Cheers|Yours|Bonjour|Cordialement"
    r"|Many thanks|Thank you|Warm regards)[\w .]{0,30},(?:\s*\n[\w .]{1,30})?$)"
)
_LINK_WITHIN_PAGE = re.compile(r"\[[^\[\]]{1,200}\]\(#[^()]{0,200}\)$")
_REFERENCES = re.compile(
    r"(?i)[\W\d]{0,9}(?:r[eé]f[eé]rences?|bibliograph(?:y|ie)|(?:works|literature) cited|sources"
    r"|further reading|external links|footnotes|literatur|referencias)\W{0,9}$"
)
_OPENS_CITATION = re.compile(r"\[\d{1,3}\]\s[A-Z]|[A-Z][\w'’-]{1,30},\s[A-Z]\.[\s,A-Z-]")
_YEAR_OR_LINK = re.compile(r"\b(?:1[5-9]|20)\d\d|https?:|doi:|ISBN")
_CODE_SIGN = re.compile(r"[={}<>\\|@]|://|\w[(_]")
_HIDDEN_MARKUP = re.compile(r"\]\([^()]{0,500}\)|`[^`]{1,99}`|[\[*]|</?\w{1,9}(?: [^<>]{0,500})?>")
_NUMBERED = re.compile(r"\W{0,3}(?:\w{1,9}\.?\s)?\d{1,4}\w?\.")
_SECTION_NUMBER = re.compile(r"(?:\w{1,9}\.?\s)?[\dIVX.]{1,9}\s")

# In words. A title, or a heading that capitals set apart, may be longer than other headings.
_LONGEST_HEADING, _LONGEST_TITLE = 14, 30
_LONGEST_NUMBERED_HEADING = 6
_LONGEST_LABEL = 4
_CHARACTERS_A_WORD = 10
_LONGEST_REFERENCES_HEADING = 40
# A title may have a subtitle, a byline and a date. More such lines in a row are a list or verse.
_MOST_STACKED = 4
# In characters: a block this long is a paragraph, with or without punctuation.
_PARAGRAPH = 400
_LEAST_BODY = 1 / 3
# In English, about half the words of prose are stop words, and a fifth of a citation's.
_STOP_WORDS_IN_PROSE = 0.35
# The least share of plain words in prose.
_LEAST_IN_WORDS = 0.4


def classify(blocks: list[Block], text: str, language: LanguageData) -> None:
    passages = [text[block.start : block.end] for block in blocks]
    finished = list(map(ends_with_stop, passages))
    has_lower_case = not max(passages, key=len, default="").isupper()
    if _has_body(passages, finished):
        _mark_bare_headings(blocks, passages, finished, language)
    else:
        _mark_list_headings(blocks, passages, finished)
    in_references = False
    for block, passage, done in zip(blocks, passages, finished, strict=True):
        if block.kind is Kind.SPEECH:
            continue
        if len(passage) < _LONGEST_REFERENCES_HEADING and _REFERENCES.match(passage):
            block.kind, in_references = Kind.HEADING, True
        elif _ASIDE.match(passage) or _is_citation(block, passage, in_references, language):
            block.kind = Kind.ASIDE
        elif block.kind is Kind.HEADING:
            in_references = False
        elif _LINK_WITHIN_PAGE.match(passage) or (not done and _is_code_or_link(passage)):
            block.kind = Kind.ASIDE
        elif block.bullet and (run_in := _RUN_IN_HEADING.match(passage)):
            if run_in.end() < len(passage):
                block.start += run_in.end()
            else:
                block.kind = Kind.HEADING
        elif block.kind is Kind.PROSE and has_lower_case:
            if _is_heading_in_capitals(passage):
                block.kind, in_references = Kind.HEADING, False
            elif place := _DATELINE.match(passage):
                block.start += place.end()


def _has_body(passages: list[str], finished: list[bool]) -> bool:
    """Whether the lack of a stop sets a short block apart. In chat, notes or verse it doesn't."""
    body = [
        len(passage)
        for passage, done in zip(passages, finished, strict=True)
        if done or len(passage) > _PARAGRAPH or passage[-1] in ";:," or ". " in passage
    ]
    return sum(body) > _LEAST_BODY * sum(map(len, passages))


def _mark_bare_headings(
    blocks: list[Block], passages: list[str], finished: list[bool], language: LanguageData
) -> None:
    bare = [
        not done and _may_head(blocks, index, passages[index], language)
        for index, done in enumerate(finished)
    ]
    for is_bare, group in groupby(range(len(blocks)), bare.__getitem__):
        if not is_bare:
            continue
        stack = list(group)
        is_introduced = passages[stack[0]][-1] == ":" or passages[max(stack[0] - 1, 0)][-1] == ":"
        is_last = stack[-1] == len(blocks) - 1
        is_list = len(stack) > (2 if is_introduced else _MOST_STACKED) or is_last
        for index in stack:
            passage = passages[index]
            is_label = len(passage.split()) == 1 and not is_introduced
            if not is_list or is_label or passage[-1] == ":" or _is_title_case(passage):
                blocks[index].kind = Kind.HEADING
            elif len(stack) > 1:
                blocks[index].kind = Kind.ITEM


def _mark_list_headings(blocks: list[Block], passages: list[str], finished: list[bool]) -> None:
    """In notes, where nothing has a stop, a few words over a list are still its heading."""
    for (block, following), passage, done in zip(
        pairwise(blocks), passages, finished, strict=False
    ):
        is_label = block.kind is Kind.PROSE and not done and len(passage.split()) <= _LONGEST_LABEL
        if is_label and following.bullet and len(passage) <= _CHARACTERS_A_WORD * _LONGEST_LABEL:
            block.kind = Kind.HEADING


def _may_head(blocks: list[Block], index: int, passage: str, language: LanguageData) -> bool:
    block = blocks[index]
    if len(passage) > _CHARACTERS_A_WORD * _LONGEST_TITLE or passage[-1] in ",;—":
        return False
    words = len(passage.split())
    if block.kind is Kind.ITEM:
        neighbours = blocks[max(index - 1, 0) : index] + blocks[index + 1 : index + 2]
        is_alone = not any(other.bullet for other in neighbours)
        return is_alone and block.bullet[0].isdigit() and words <= _LONGEST_NUMBERED_HEADING
    if block.kind is not Kind.PROSE or (passage[0].islower() and words > _LONGEST_LABEL):
        return False
    if _is_title_case(passage):
        return words <= _LONGEST_TITLE
    number = _SECTION_NUMBER.match(passage)
    if rule_starts(passage, number.end() if number else 0, len(passage), language):
        return False
    longest = _LONGEST_TITLE if index == 0 else _LONGEST_HEADING
    return words <= longest and len(passage) <= _CHARACTERS_A_WORD * longest


def _is_title_case(passage: str) -> bool:
    words = passage.split()
    return len(words) > 1 and 3 * sum(word[0].isupper() for word in words) >= 2 * len(words)


def _is_heading_in_capitals(passage: str) -> bool:
    """Such as "SEC. 2. FINDINGS." A whole sentence in capitals is only shouted."""
    if not passage.isupper() or passage[-1] in "!?":
        return False
    return len(passage.split()) <= (_LONGEST_TITLE if _NUMBERED.match(passage) else _LONGEST_LABEL)


def _is_code_or_link(passage: str) -> bool:
    if not _CODE_SIGN.search(passage) or UNSPACED.search(passage):
        return False
    shown = _HIDDEN_MARKUP.sub("", passage)
    plain, chunks = PLAIN_WORD.findall(shown), shown.split()
    if len(plain) > max(_LONGEST_LABEL, _LEAST_IN_WORDS * len(chunks)):
        return False
    return sum(map(len, plain)) < _LEAST_IN_WORDS * sum(map(len, chunks))


def _is_citation(block: Block, passage: str, in_references: bool, language: LanguageData) -> bool:
    if not in_references and not _OPENS_CITATION.match(passage):
        return False
    if not _YEAR_OR_LINK.search(passage):
        return passage[0] == "[" and in_references
    if in_references and (block.bullet or _OPENS_CITATION.match(passage)):
        return True
    words = passage.lower().split()
    return sum(word in language.stop_words for word in words) < _STOP_WORDS_IN_PROSE * len(words)
