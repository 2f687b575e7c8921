"""Words that negate, by language."""

NEGATIONS = {
    lang: frozenset(words.split())
    for lang, words in {
        "en": "not no never none nobody nothing nowhere neither nor without",
        "fr": "pas jamais aucun aucune rien ni sans nullement",
        "es": "no nunca jamás ningún ninguno ninguna nadie nada ni sin tampoco",
        "pt": "não nunca jamais nenhum nenhuma ninguém nada nem sem",
        "it": "non mai nessun nessuno nessuna niente né senza",
        "de": "nicht nie niemals kein keine keinen keinem keiner keines niemand nichts ohne",
        "nl": "niet nooit geen niemand niets zonder",
    }.items()
}
# These may say what a negation says in the other text: "failed to win", "did not win".
NEAR_NEGATIONS = {
    lang: frozenset(words.split())
    for lang, words in {
        "en": "fail fails failed failing failure refuse refuses refused refusing refusal unable "
        "lack lacks lacked lacking deny denies denied declined rejected unlikely impossible "
        "hardly barely rarely scarcely seldom few little unless yet non absent absence exempt "
        "prevent prevents prevented prohibit prohibits prohibited avoid avoids avoided instead "
        "rather stopped only until eliminate eliminates eliminated remove removes removed",
        "fr": "ne n non refuse refusé nie nié faute impossible",
    }.items()
}
# These negate what follows them and their link: "failed to win", "denied that he won".
NEGATING_VERBS = {
    **dict.fromkeys("fail fails failed refuse refuses refused declined unable".split(), "to"),
    **dict.fromkeys("deny denies denied".split(), "that"),
}
# After a negation, these leave the clause positive: "not only", "no more than".
CANCELLING = frozenset(
    "only just merely more less fewer later earlier seulement moins sólo solo só nur alleen".split()
)
