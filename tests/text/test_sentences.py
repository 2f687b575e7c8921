import pytest

from spacy_rvsum.text.sentences import ends_with_stop

# A bar stands where a sentence starts.
ENGLISH = [
    "Dr. Lee of the U.S. Navy, e.g. in Fig. 2, disagrees. |She left.",
    "J. A. Smith met John F. Kennedy and Ursula K. Le Guin. |They talked.",
    "He moved to the U.S. |The family stayed.",
    "We chose plan B. |A storm came.",
    "They live on Main St. |The house is near St. Paul.",
    "She ate a fig. |Figs. 2 and 3 show it, as does Tab. S1. |No. 5 doesn't.",
    "He said no. |Five people left.",
    "It was good PR. |The firm grew.",
    "Ames et al. (2019) used approx. Ten of them, incl. the old ones.",
    "Apples, pears, etc. are sold by Acme Inc. in May. |We buy them.",
    "It opens at 9 a.m. on Jan. 5. |It costs $3.50 at example.com. |Come early.",
    'He said, "We are done." |Then he left.',
    "“Is it over?” |Nobody knew. |(It was not.) |They waited.",
    '"Stop!" he shouted. |"Why?" Anna asked. |"Because."',
    "Well... maybe not... |We shall see… |Or not?! |Yes.",
    "It fell (...) Into ruin. |So it goes.",
    "He paused . . . and went on. |Fine.",
    "The lamp was lit.|The ship turned.",
    "Call frame.Then() to go on. |It works.",
    "We replaced the client. |npm handles it now.",
    "We made it. |eBay bought it.",
    "it rained. |dr. lee stayed in. |nobody came.",
    "DR. LEE OF THE U.S. NAVY SPOKE. |NOBODY CAME. |IT RAINED.",
    "It sank.² |Nobody knew.",
    "So . |we begin . |Right ?",
]
OTHERS = [
    ("fr", "M. Le Goff est venu. |« Vraiment ? » demanda-t-elle. |« Oui ! » |Il partit."),
    ("fr", "Quoi ? |Mme Roy arrive, cf. p. 3. |J.-P. Roy aussi."),
    ("de", "Am 3. Oktober kam z.B. Dr. Roth. |Er sagte: „Gut.“ |Dann ging er."),
    ("cs", "Přijel 23. března s tzv. Velkým vozem. |Pak odjel."),
    ("es", "¿Vino el Sr. Gil? |¡Sí! |Llegó ayer."),
    ("el", "Πού είναι ο κ. Νίκος; |Έφυγε χθες. |Θα γυρίσει."),
    ("ar", "هل وصل القطار؟ |نعم وصل مع د. سمير. |ثم غادر."),
    ("he", "הרכבת הגיעה בזמן. |האם ירד גשם? |לא ירד."),
    ("hi", "डॉ. राम यू.एस.ए. से आए। |वे कल जाएँगे।"),
    ("zh", "火车到了。|他说：“下雨了！”|我们走吧？"),
    ("xx", "彼は「行く。」と言った。|雨が降った。"),
]


@pytest.mark.parametrize(("lang", "marked"), [("en", text) for text in ENGLISH] + OTHERS)
def test_sentences_start_at_the_bars(statements, lang, marked):
    assert statements(marked.replace("|", ""), lang) == [s.strip() for s in marked.split("|")]


def test_footnote_marks_follow_their_sentence_and_are_not_read(statements):
    assert statements("It sank.[1][2] Nobody knew.[^a]") == ["It sank.", "Nobody knew."]


def test_stray_stops_are_no_sentences(statements):
    assert statements(". . The tide rose. . .\n\n.\n\n. It fell.")[1:] == ["It fell."]


def test_speech_with_no_punctuation_is_cut_before_clauses(statements):
    clause = "so we walked along the old harbour wall in the rain for most of that grey afternoon"
    pieces = statements(" ".join([clause] * 12))
    assert pieces[:9] == [clause] * 9
    assert " ".join(pieces) == " ".join([clause] * 12)


def test_a_long_sentence_with_its_stop_stays_whole(statements):
    sentence = "We saw " + "a heron, " * 50 + "and went home."
    assert statements(sentence) == [sentence]


def test_thai_is_cut_at_its_spaces(statements):
    clause = "วันนี้ฝนตกหนักมากในกรุงเทพทำให้รถติดหลายชั่วโมงและโรงเรียนต้องปิดเร็ว"
    assert statements(" ".join([clause] * 4), "xx") == [clause] * 4


@pytest.mark.parametrize(
    "text", ["Done.", "“Done?”", "« Fini ! »", "完了。", "Done.[3]", "*Done!*"]
)
def test_ends_with_stop(text):
    assert ends_with_stop(text)


@pytest.mark.parametrize("text", ["", "Done", "Done:", '"', "See [3]", "3.5"])
def test_ends_with_no_stop(text):
    assert not ends_with_stop(text)
