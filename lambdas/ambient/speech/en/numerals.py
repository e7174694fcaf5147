"""English number words."""

from ambient.speech.utterance import Numerals

# After these, "'s" is "is", and must not make a plural of them: "Tuesday's full".
_FIGURE_ENDS = (
    *(r"\d", "day", "tomorrow", "night", "morning", "noon", "evening", "clock", r"(?<![a-z])[ap]m"),
    *("two", "three", "four", "five", "six", "seven", "eight", "nine", r"\bten", "eleven"),
    *("twelve", "teen", "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty"),
    *("ninety", "hundred"),
)
_AFTER_A_FIGURE = "|".join(f"(?<={end}..)" for end in _FIGURE_ENDS)

NUMERALS = Numerals(
    before={
        rf"['\u2019]s\b(?:{_AFTER_A_FIGURE})": " s",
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
