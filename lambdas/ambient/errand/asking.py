"""An errand's own questions to the owner."""

from dataclasses import replace
from datetime import datetime, timedelta

from ambient.errand.move import Move, Step, wait
from ambient.errand.record import Doubt, Errand, Question

# Nobody is holding for these answers. A quote goes stale within hours, and a case does not.
_TIME_TO_ANSWER = {Doubt.BOOK_ANOTHER: timedelta(hours=2), Doubt.WAS_IT_KEPT: timedelta(days=3)}


def ask(errand: Errand, doubt: Doubt, leg: int, now: datetime) -> Move:
    number, deadline = errand.questions + 1, now + _TIME_TO_ANSWER[doubt]
    question = Question(number=number, doubt=doubt, leg=leg, deadline=deadline)
    return replace(
        wait(errand.but(question=question, questions=number), now), next=Step.ALERT_OWNER
    )
