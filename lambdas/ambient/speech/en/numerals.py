"""English number words."""

from ambient.speech.utterance import Numerals

# After these, "'s" is "is", and must not make a plural of them: "Tuesday's full".
_FIGURE = (
    r"\d|day|tomorrow|night|morning|noon|evening|clock|\b[ap]m|\b(?:two|three|four|five|six|seven"
    r"|eight|nine|ten|eleven|twelve|\w+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred)"
)

NUMERALS = Numerals(
    before={
        rf"({_FIGURE})['\u2019]s\b": r"\1 s",
        r"(?<=[a-z])-(?=[a-z])": " ",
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
