import textwrap

import pytest

from spacy_rvsum.text.units import Kind

BEFORE = "The harbour was dredged last winter, after ten years of delay and two public inquiries."
AFTER = "Larger ferries can now reach the quay at any state of the tide, even in a gale."

NO_PROSE = {
    "fenced code": "```python\n# Dredge it all.\n\nrun(depth=3)\n```",
    "tilde fence": "~~~\nThis is output.\n~~~",
    "unclosed fence": "```sh\nmake install",
    "indented code": "    depth = survey(harbour)\n    print(depth)",
    "bare code": "import dredge\ndredge.run(3)",
    "session": ">>> dredge.run()\nAll done.",
    "shell": "$ dredge --all\ndone",
    "directive": ".. code-block:: text\n\n   This is only a sample of the output.",
    "comment": "<!--\nCheck this.\n\nAnd this.\n-->",
    "formula": "$$\nx = y.\n$$",
    "table": "| Quay | Note |\n|---|---|\n| North | It is deep. |",
    "table without borders": "Quay | Depth\n--- | ---\nNorth | 3",
    "columns": "Quay     Depth    Year\nNorth    3        2020",
    "link definitions": "[port]: https://example.org/port\n[^1]: A note.",
    "badges": "[![Build](https://example.org/b.svg)](https://example.org)",
    "link": "Homepage: https://example.org/harbour/dredging",
    "contents": "1 Silt . . . . . . . . 3\nThe quay.......... 12\n2.1 Tides . . . . . . 14",
    "footnote": "² The trust disputes this.",
    "rule": "* * *",
    "forwarded mail": "-----Original Message-----\nFrom: Ann Roy\nTo: Li Wu",
    "linked contents": "- [How to dredge](#how-to-dredge)\n  - [Is it safe?](#is-it-safe)",
    "heading": "## Did it work?",
    "underlined heading": "Did it work?\n~~~~~~~~~~~~",
    "bare heading": "What happened next",
    "numbered heading": "2. Later work",
    "section number": "2.1. Later work",
    "bold heading": "**Later work**",
    "heading in capitals": "SEC. 2. LATER WORK ON THE QUAY.",
    "caption": "Figure 2: The quay at low tide.",
    "credit": "Photo: Ann Roy/Harbour Trust.",
    "byline": "By Ann Roy, Harbour Correspondent",
    "credits": "(Reporting by Ann Roy; editing by Li Wu)",
    "copyright": "© 2021 Harbour Trust. All rights reserved.",
    "citation": "Roy, A. (2019). Silt and tides. Coastal Notes, 4, 1-9.",
    "subtitle times": "12\n00:00:01,000 --> 00:00:04,000",
    "references": (
        "References\n\nAnn Roy and Li Wu. 2019. Silt in the harbour. Coastal Notes.\n\n"
        "[2] The harbour trust, annual report."
    ),
}


@pytest.mark.parametrize("name", NO_PROSE)
def test_what_is_not_prose_is_left_out_and_the_prose_around_it_stays(statements, name):
    assert statements(f"{BEFORE}\n\n{NO_PROSE[name]}\n\n{AFTER}") == [BEFORE, AFTER]


PROSE = {
    "bullets": ("- Deeper water\n- More boats", ["Deeper water", "More boats"]),
    "numbers": ("1. Dig it\n2. Fill it\n   with sand", ["Dig it", "Fill it with sand"]),
    "tasks": ("- [x] Dig it\n- [ ] Fill it", ["Dig it", "Fill it"]),
    "list with no bullets": ("We need:\nNew cranes\nMore staff", ["New cranes", "More staff"]),
    "quotation": ("> It is deep\n> enough now.\n>\n> Good.", ["It is deep enough now.", "Good."]),
    "indented": (
        "    The quay (north side) is now\n    open.",
        ["The quay (north side) is now open."],
    ),
    "manual": (
        "DESCRIPTION\n    dredge   digs  the   harbour  as   deep  as\n    you like.",
        ["dredge digs the harbour as deep as you like."],
    ),
    "inline code": ("- Use `dig_all()` or `dig_one(x)`", ["Use dig_all() or dig_one(x)"]),
    "note": (".. note:: Mind the tide.", ["Mind the tide."]),
    "html": ("<p>Mind the tide.</p>", ["Mind the tide."]),
    "dateline": ("OSLO (Reuters) - The quay is open.", ["The quay is open."]),
    "shouting": ("DO NOT MOOR AT THE NORTH QUAY.", ["DO NOT MOOR AT THE NORTH QUAY."]),
    "missing stop": ("It is open. We went", ["It is open.", "We went"]),
    "mention": ("Figure 2 shows the quay.", ["Figure 2 shows the quay."]),
    "by": ("By Monday Morning, it was done.", ["By Monday Morning, it was done."]),
    "line break": ("We asked Dr.\nRoy about\nthe silt.", ["We asked Dr. Roy about the silt."]),
    "after references": (
        "References\n\nRoy, A. 2019. Silt.\n\nIn 2020 the trust had to do all of it again.",
        ["In 2020 the trust had to do all of it again."],
    ),
}


@pytest.mark.parametrize("name", PROSE)
def test_prose_is_kept(statements, name):
    text, expected = PROSE[name]
    assert statements(f"{BEFORE}\n\n{text}\n\n{AFTER}") == [BEFORE, *expected, AFTER]


@pytest.mark.parametrize(
    "lines",
    [
        ["Harbour closed"],
        ["did anyone see the ferry leave", "no i was stuck in the car park for ages", "typical"]
        + ["it went early because of the storm warning i think", "so when is the next one", "noon"],
        ["milk", "eggs", "brown bread"],
        ["hey are you there", "the boat is late again", "ok.", "see you at the quay then"],
        [
            "The grey tide turns",
            "Hold fast",
            "The gulls go home",
            "Hold fast",
            "Night",
            "Hold fast",
        ],
        [f"Pier {number} took {number * 7} boats" for number in range(1, 9)],
        [f"Pier {number} took {number * 7} boats." for number in range(1, 9)],
        ["Ann: is it open", "Li: not yet", "Ann: when", "Li: soon"],
        ["Speaker 1: so the plan is fine", "Speaker 2: i agree with that", "Speaker 3: me too"],
        ["1999", "2000"],
    ],
)
@pytest.mark.parametrize("separator", ["\n", "\n\n"])
def test_short_lines_are_each_a_statement(statements, lines, separator):
    assert statements(separator.join(lines)) == lines


def test_a_sentence_runs_on_over_subtitles(statements):
    cue = "{0}\n00:00:0{0},000 --> 00:00:0{0},900\n{1}\n\n"
    text = cue.format(1, "Today we talk about") + cue.format(2, "the harbour.")
    assert statements(text) == ["Today we talk about the harbour."]


def test_a_recurring_notice_goes_but_a_refrain_stays(statements):
    for line, kept in (("Confidential, for the board.", 0), ("We shall dig.", 3)):
        text = "".join(f"{sentence}\n\n{line}\n\n" for sentence in SENTENCES[:3])
        assert statements(text).count(line) == kept


def test_verse_inside_prose_is_kept(statements):
    verse = [f"And the {thing} came over the wall" for thing in "sea wind rain dark cold".split()]
    assert statements(f"{BEFORE}\n\n" + "\n".join(verse) + f"\n\n{AFTER}")[1:-1] == verse


def test_a_last_sentence_with_no_stop_is_no_heading(statements):
    assert statements(f"{BEFORE}\n\nNobody has paid for it yet")[1] == "Nobody has paid for it yet"


def test_front_matter_goes_and_headings_stay_as_headings(units):
    found = units(f"---\ntitle: Silt.\n\ntags: [a]\n---\n# Silt #\n{BEFORE}")
    assert [(unit.text, unit.kind) for unit in found] == [
        ("Silt", Kind.HEADING),
        (BEFORE, Kind.PROSE),
    ]


def test_an_email_gives_its_body(units, statements):
    mail = (
        "From: Ann Roy <ann@example.org>\nTo: Li Wu <li@example.org>,\n  Bo <bo@example.org>\n"
        f"Subject: The quay\n\nHi Li,\n\n{BEFORE}\n\nBest regards,\nAnn\n\n"
        f"On Mon, 3 May 2021, Li Wu wrote:\n> {AFTER}\n"
    )
    assert statements(mail) == [BEFORE, AFTER]
    assert units(mail)[0].text == "The quay"


@pytest.mark.parametrize("label", ["{}: ", "[00:01:02] {}: ", "0:12 {}: ", "{}:\n"])
def test_each_turn_of_a_transcript_is_a_paragraph(units, label):
    turns = [("ANN", "so we begin"), ("Dr. Wu", "yes"), ("ANN", "Good."), ("Dr. Wu", "Go on")]
    found = units("\n".join(label.format(name) + said for name, said in turns))
    assert [(unit.text, unit.kind, unit.paragraph) for unit in found] == [
        (f"{label.format(name).strip()} {said}", Kind.SPEECH, number)
        for number, (name, said) in enumerate(turns)
    ]


SENTENCES = [
    f"The survey of the {place} found more silt than the engineers had allowed for in their plan."
    for place in "quay basin channel slipway marina lock estuary creek breakwater dock".split()
]


@pytest.mark.parametrize(
    "page_break",
    [
        "\n{n}\n",
        "\n\n- {n} -\n\nHarbour Trust Annual Report\n\n",
        "\nPage {n} of 9\n\fHarbour Trust Annual Report\n",
        "\nConfidential. Do not copy.\n\f",
        "\nHarbour Trust Annual Report\n",
        "\nHarbour Trust, all rights reserved. Page {n}.\n",
        "\n\nHarbour Trust | {n}\n\f\n",
    ],
)
def test_sentences_run_on_over_page_headers_and_footers(statements, page_break):
    lines = textwrap.wrap(" ".join(SENTENCES), 60)
    pages = ["\n".join(lines[start : start + 4]) for start in range(0, len(lines), 4)]
    text = "".join(page + page_break.format(n=n) for n, page in enumerate(pages, 1))
    assert statements(text) == SENTENCES


@pytest.mark.parametrize("opening", ["- a", "1. A", "# 4", "(b) of", "$ 5", "| x", "= 3", "2020"])
def test_a_wrapped_line_may_start_like_markup(statements, opening):
    text = " ".join(SENTENCES[:4]).replace("silt", f"silt {opening}")
    for width in range(36, 60):
        assert " ".join(statements(textwrap.fill(text, width))) == text, width


def test_headings_and_fields_of_notes_with_no_stops(statements):
    notes = (
        "Present: Ann, Li, Omar and Sara\nAbsent: Tom\n\nThe quay\n- two cranes are broken\n\n"
        "Next steps:\n1. Li orders the parts\n2. Ann tells the ferry company"
    )
    assert statements(notes) == [
        "Present: Ann, Li, Omar and Sara",
        "Absent: Tom",
        "two cranes are broken",
        "Li orders the parts",
        "Ann tells the ferry company",
    ]


@pytest.mark.parametrize("time", ["", "[10:01] "])
def test_each_turn_of_a_chat_with_small_names_is_a_statement(statements, time):
    turns = ["ann: the crane failed again", "li: looking into it now", "li: it was the cable again"]
    lines = [time + turn for turn in [*turns, "ann: thanks, call me when done"]]
    assert statements("\n".join(lines)) == lines


def test_worded_footnote_marks_end_a_sentence_and_go(statements):
    text = "The port is old.[citation needed] It has two quays.[a] One is deep.[note 2]"
    assert statements(text) == ["The port is old.", "It has two quays.", "One is deep."]


@pytest.mark.parametrize("closing", ["Thanks,", "Many thanks,", "Best regards,"])
def test_a_mails_closing_is_left_out_with_no_blank_line_above_it(statements, closing):
    body = "The quay is open again from today. Ferries can now\n"
    body += "reach it at any state of the tide, even in a gale."
    assert statements(f"Hi Li,\n\n{body}\n{closing}\nAnn") == [
        "The quay is open again from today.",
        "Ferries can now reach it at any state of the tide, even in a gale.",
    ]
