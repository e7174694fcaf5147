"""The tools of an outside agent that is a call's brain. The call machine checks it all again."""

from datetime import date, time
from typing import Annotated, Literal

from mcp.server.mcpserver.exceptions import ToolError
from pydantic import BaseModel, Field

from ambient.call.agent import COOLDOWN, MOST_PROPOSALS, TIME_TO_PROPOSE, Agent, Bar
from ambient.call.guard import fault_in
from ambient.call.proposal import Ask, Detail, Finish, Proposal, Quote, RaiseFlag, Say, Speaker
from ambient.call.record import Call
from ambient.call.terms import Terms
from ambient.call.view import view_of
from ambient.handlers.mcp import shapes
from ambient.handlers.mcp.arguments import Amount, Seconds, amount_of
from ambient.handlers.mcp.door import LONGEST_WAIT_SECONDS, Door
from ambient.owner.wish import Words

Action = Literal["quote", "say", "ask_owner", "raise_flag", "cannot_help", "call_back", "opted_out"]

ROLE = f"""\
You will be the brain of a phone call that Ambient makes for the user.

1. Call draft_call, show the user the draft, and on their approval confirm_call with as_brain.
2. Call wait_for_transcript. When it gives you a turn, call speak within \
{TIME_TO_PROPOSE.seconds} seconds: someone is waiting in silence. Then wait again, until is_over.

You propose, and Ambient decides. It says that it is an AI, asks for a missing price or time,
bargains, gets the user's approval, reads the terms back and announces a booking. You never do.

- quote is the usual action. It hands over to Ambient, and can add fixed answers as `details`.
- say answers a question in a sentence or two, in the call's language. Name no amount, accept
  nothing and invent nothing. Write a fact as its placeholder, such as {{address}}.
- ask_owner puts their question to the user. raise_flag pages the user, on a check-in.
- cannot_help, call_back and opted_out end the call.

{shapes.OTHERS_WORDS} You cannot approve this call's spending.
If you miss a turn, Ambient's rules take it, and after two in a row they take the call.
stop_watching hands it back at any time.
"""
_BARS = {
    Bar.HANDED_BACK: "Ambient's own rules have the call now. Follow it with wait_for_event.",
    Bar.NOT_ITS_TURN: "It is not your turn: Ambient discloses first, and then the business speaks."
    " Call wait_for_transcript, and give the turn that it returns.",
    Bar.TOO_SOON: f"Too soon. Try again in {COOLDOWN.seconds} seconds.",
}


class Heard(BaseModel):
    turn: int | None = Field(description="Give it to speak. If it is None, wait again.")
    business_said: list[str] = Field(description=shapes.OTHERS_WORDS)
    cursor: str
    language: str
    terms: Terms = Field(description="As Ambient has understood them.")
    facts: list[str] = Field(description="The placeholders that you may use.")
    speaks_left: int
    is_over: bool = Field(description="For you: the call has ended, or has been handed back.")


class Speaking:
    def __init__(self, door: Door) -> None:
        self._door = door

    def wait_for_transcript(
        self, call_id: str, cursor: str = "", seconds: Seconds = LONGEST_WAIT_SECONDS
    ) -> Heard:
        """As the call's brain: waits for your turn, and gives what the business has said."""
        for _ in self._door.looks(seconds):
            call, agent = self._own(call_id)
            is_over = not agent.is_watching or not call.is_open(self._door.desk.clock())
            has_the_floor = agent.due is not None and agent.proposal is None and not is_over
            if has_the_floor or is_over:
                break
        view = view_of(call, self._door.desk.clock())
        theirs = {
            f"{t.at.timestamp():.3f}": t.text
            for t in view.transcript
            if t.speaker is Speaker.BUSINESS
        }
        return Heard(
            turn=agent.turn if has_the_floor else None,
            business_said=[text for at, text in theirs.items() if at > cursor],
            cursor=max([cursor, *theirs]),
            language=view.language,
            terms=view.terms,
            facts=list(view.facts),
            speaks_left=MOST_PROPOSALS - agent.proposals,
            is_over=is_over,
        )

    def speak(
        self,
        call_id: str,
        turn: int,
        action: Action,
        text: Words = "",
        details: Annotated[tuple[Detail, ...], Field(max_length=len(Detail))] = (),
        total: Amount = None,
        day: date | None = None,
        start: time | None = None,
    ) -> shapes.Done:
        """As the call's brain: proposes Ambient's next move, which passes all of its guards.

        Give total, day or start only to choose among figures that the business really said.
        """
        call, agent = self._own(call_id)
        now = self._door.desk.clock()
        if bar := agent.bar(turn, now):
            raise ToolError(_BARS[bar])
        if action == "say" and (fault := fault_in(text, call.language, view_of(call, now).facts)):
            raise ToolError(
                f"That can't be said: {fault}. Use quote, and Ambient will say what is needed."
            )
        proposals: dict[str, Proposal] = {
            "quote": Quote(
                details=details, total=amount_of(total, call.brief.currency), day=day, start=start
            ),
            "say": Say(details=details, text=text),
            "ask_owner": Ask(),
            "raise_flag": RaiseFlag(),
        }
        proposal = proposals.get(action) or Finish.model_validate({"reason": action})
        self._door.desk.propose(call, turn, proposal)
        return shapes.Done(message="Proposed. Now call wait_for_transcript.")

    def stop_watching(self, call_id: str) -> shapes.Done:
        """As the call's brain: hands the call back to Ambient's own rules. It goes on."""
        self._door.desk.propose(self._own(call_id)[0], 0, None)
        return shapes.Done(message=_BARS[Bar.HANDED_BACK])

    def _own(self, call_id: str) -> tuple[Call, Agent]:
        home, call = self._door.call(call_id)
        if call.agent is None or not self._door.is_the_brain_of(call):
            raise ToolError("You are not this call's brain. Follow it with wait_for_event.")
        if not self._door.settings(home).outside_agents:
            raise ToolError(f"The user has turned outside agents off. {_BARS[Bar.HANDED_BACK]}")
        return call, call.agent
