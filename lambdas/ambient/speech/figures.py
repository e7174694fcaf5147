"""Reads the amounts, days and times in a business's line.

Figures are read from the surest to the least sure, and each is struck out once it is read: amounts
with a currency, then days and times, then bare numbers. So "$160, Tuesday at ten" never gives a
price of ten. What cannot be read for sure becomes a doubt, and the call asks again.
"""

from datetime import datetime

from ambient.speech.findings import Figures, Topic
from ambient.speech.languages import part
from ambient.speech.marking import Marked
from ambient.speech.mentions import MentionReader
from ambient.speech.prices import PriceReader
from ambient.speech.slots import DoubtError, gather, resolve
from ambient.speech.utterance import words_with_digits
from ambient.speech.values import When, Window
from ambient.speech.vocabulary import Vocabulary


def read_figures(
    text: str,
    *,
    language: str,
    now: datetime,
    currency: str,
    expecting: Topic | None = None,
    likely: Window | None = None,
) -> Figures:
    """`now` is the household's local time, and `currency` its own.

    `expecting` is what Ambient has just asked for, which settles a bare "ten thirty". `likely`
    holds the days that a bare "Friday" is first taken to mean, and the hours for a bare "at seven".
    """
    vocabulary: Vocabulary = part(language, "figures").VOCABULARY
    marked = Marked(words_with_digits(text, language))
    prices, times = PriceReader(marked, vocabulary, currency), MentionReader(marked, vocabulary)
    prices.read_named()
    mentions = times.read(expecting, has_price=bool(prices.found))
    prices.read_bare(expecting)
    amounts = prices.amounts()

    slots, doubts = [], prices.doubts | times.doubts
    for offer in gather(mentions, marked, vocabulary):
        try:
            slots.append(resolve(offer, now, likely or Window()))
        except DoubtError as doubt:
            doubts.add(doubt.topic)
    known = tuple(slot for slot in dict.fromkeys(slots) if slot != When())
    return Figures(amounts=amounts, slots=known, doubts=frozenset(doubts))
