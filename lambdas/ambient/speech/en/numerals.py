"""English number words."""

from ambient.speech.utterance import Numerals

_DAYS_AND_NUMBERS = r"""
    \d day tomorrow night morning noon evening clock (?<![a-z])[ap]m two three four five six seven
    eight nine \bten eleven twelve teen twenty thirty forty fifty sixty seventy eighty ninety
    hundred
"""
_REFUSAL = r" (?:\w+ )?(?:full|booked|taken|out|gone|closed|busy|no good|not|too|impossible)\b"
_CHARGES = """
    deposit payment retainer fee charge rate discount coupon credit part labor labour callout trip
    travel diagnostic inspection tax
"""


def _is_after(word_ends: str) -> str:
    """An "'s" that means "is", and must not make a plural: "Tuesday's full", "labor's $80"."""
    behind = "|".join(f"(?<={end}..)" for end in word_ends.split())
    return rf"['\u2019]s\b(?:{behind})"


NUMERALS = Numerals(
    before={
        f"{_is_after(_DAYS_AND_NUMBERS)}(?={_REFUSAL})": " is",
        _is_after(_CHARGES): " is",
        r"-(?<=[a-z]-)(?=[a-z])": " ",
        r"\ba (hundred|thousand|grand)\b": r"one \1",
        r"\ba buck (?=and a|\w+ty\b)": "one ",
        r"\b([ap]) m\b": r"\1m",
        r"\bo clock\b": "oclock",
    },
    # "A hundred and two hundred" is two numbers, and "one second" is not a date.
    kept=r"(?<=hundred )and(?= \w+ hundred)|(?<=thousand )and(?= \w+ thousand)"
    r"|(?<=\ba )second|(?<=\bone )second|\bfirst(?= thing| half)",
    after={r"(?<=\d) (?:oh|o) (\d)\b": r" 0\1", r"(?<=\d)(?:st|nd|rd)\b": "th"},
)
