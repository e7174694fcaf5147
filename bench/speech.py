"""`python -m bench.speech`: the speed of the reply check, and how reading grows with the text."""

import statistics
import sys
import time
from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial

from ambient.speech.cues import read_cues
from ambient.speech.figures import read_figures
from ambient.speech.replies import judge
from ambient.speech.values import Money, When
from bench.caches import forget_words

_NOW, _BOOKED = datetime(2027, 1, 14, 9, tzinfo=UTC), datetime(2027, 1, 19, 10, tzinfo=UTC)
_REPLIES = {
    "en": (
        "Yes.",
        "yep one sixty see you tuesday at ten",
        "Yes, plus parts.",
        "I think so, maybe.",
    ),
    "es": ("Sí, así es.", "si el martes a las diez gracias", "Sí, más las piezas.", "No lo sé."),
    "de": ("Ja, genau.", "stimmt dienstag um zehn uhr", "Ja, plus Anfahrt.", "Vielleicht."),
}
_LONG_TEXTS = {
    "yeses": "yes that's right ",
    "figures": "$160 or one fifty Tuesday at ten, no, ",
    "digits": "1 ",
    "one word": "a",
}
_ROUNDS = 200
# Ten times the text may take this much longer and still count as linear, noise included.
_MOST_GROWTH = 15


def _judge(text: str, language: str = "en") -> object:
    total, when = Money(cents=16000, currency="USD"), When(day=_BOOKED.date(), start=_BOOKED.time())
    service = "a booking to fix the kitchen sink, Sam"
    return judge(text, language=language, total=total, when=when, now=_NOW, service=service)


def _hear(text: str) -> object:
    return read_figures(text, language="en", now=_NOW, currency="USD"), read_cues(
        text, language="en"
    )


def _milliseconds(work: Callable[[], object], rounds: int) -> list[float]:
    work()  # The first use builds the grammars.
    times = []
    for _ in range(rounds):
        forget_words()
        began = time.perf_counter()
        work()
        times.append((time.perf_counter() - began) * 1000)
    return times


def main() -> int:
    times = [
        each
        for language, replies in _REPLIES.items()
        for reply in replies
        for each in _milliseconds(partial(_judge, reply, language), _ROUNDS)
    ]
    median, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    print(f"Reply check: median {median:.2f} ms, 95th percentile {slow:.2f} ms")
    holds = median < 1
    for name, read in (("judge", _judge), ("hear", _hear)):
        for kind, piece in _LONG_TEXTS.items():
            short, long = (
                min(_milliseconds(partial(read, (piece * size)[:size]), 5))
                for size in (1000, 10_000)
            )
            print(f"{name}, {kind}: {long:.0f} ms for 10,000 characters, {long / short:.1f}x 1,000")
            holds &= long / short < _MOST_GROWTH
    return int(not holds)


if __name__ == "__main__":
    sys.exit(main())
