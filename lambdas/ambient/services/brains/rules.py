"""The rule brain: the default without a key, and the fallback for any turn that Claude fails.

Code has already read the figures and the cues of the business's words. This brain answers the
questions among them, and otherwise hands over to `CheckLimit`, which asks for what is missing. A
question that it does not know goes to the owner.
"""

from ambient.call.brief import Business
from ambient.call.proposal import Ask, Detail, Finish, Proposal, Quote, Say, View
from ambient.speech.findings import Cue, Topic

_DETAILS = {
    Cue.ASKS_JOB: Detail.JOB,
    Cue.ASKS_NAME: Detail.NAME,
    Cue.ASKS_ADDRESS: Detail.ADDRESS,
    Cue.ASKS_PHONE: Detail.PHONE,
    Cue.ASKS_BUDGET: Detail.BUDGET,
    Cue.ASKS_WHEN: Detail.WHEN,
}
_NAMESAKES = frozenset({Detail.ADDRESS, Detail.PHONE})
# Code answers these itself, or the read-back does.
_ANSWERED_ELSEWHERE = frozenset(
    {
        Cue.ASKS_IF_ROBOT,
        Cue.ASKS_WHO,
        Cue.SECRET_REQUEST,
        Cue.ASKS_CONSENT,
        Cue.ASKS_IF_DONE,
        Cue.MOVES_TIME,
        Cue.REPEAT,
        Cue.GREETING,
    }
)


class RuleBrain:
    def propose(self, view: View) -> Proposal:
        cues = view.cues
        if view.menu:
            return Ask()
        if Cue.CANNOT_HELP in cues and not view.terms_changed:
            return Finish(reason="cannot_help")
        if Cue.CALL_BACK in cues and not view.terms_changed and not cues & _DETAILS.keys():
            return Finish(reason="call_back")
        details = tuple(detail for cue, detail in _DETAILS.items() if cue in cues)
        facts = view.named_facts if Cue.QUESTION in cues or not view.names_figures else ()
        if facts:
            # "Your email address" and "your account number" hold the words of other questions.
            return Quote(facts=facts, details=tuple(d for d in details if d not in _NAMESAKES))
        is_open_question = Cue.QUESTION in cues and not cues & _ANSWERED_ELSEWHERE
        is_bargaining = view.names_figures or view.terms_changed or Cue.REFUSES in cues
        if is_open_question and not details and not is_bargaining:
            return Ask()
        # Someone who has asked when it suits is about to name a time.
        if Detail.WHEN in details and view.missing in (Topic.PRICE, Topic.DAY):
            return Say(details=details)
        return Quote(details=details)

    def translate(self, job: str) -> dict[str, str]:
        return {}

    def find(self, wanted: str, town: str | None, country: str, most: int) -> list[Business]:
        """It cannot search."""
        return []

    def warm(self) -> None:
        """There is nothing to warm."""


def rules_alone(_purse: object) -> RuleBrain:
    return RuleBrain()
