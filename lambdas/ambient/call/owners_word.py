"""Folds an answer, an instruction, a hang-up or an agent's proposal into the call record.

A door does this too, to show a call as it will be once its machine has read the inbox.
"""

from ambient.call import events
from ambient.call.events import Event
from ambient.call.question import Closure
from ambient.call.record import Call
from ambient.call.result import Ending


def take_owners_word(call: Call, event: Event) -> Call:
    match event:
        case events.Proposed() if call.agent:
            return call.but(agent=call.agent.taking(event))
        case events.Answered() if call.asked and call.asked.number == event.question:
            return call.closing_question(Closure.ANSWERED).but(answer=event)
        case events.Instructed():
            return call.but(instructions=(*call.instructions, event))
        case events.Cancelled():
            must_end = call.must_end or Ending.OWNER_HUNG_UP
            return call.closing_question(Closure.CALL_ENDED).but(must_end=must_end)
    return call
