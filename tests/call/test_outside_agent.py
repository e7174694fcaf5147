"""The bounds on an outside agent that is a call's brain."""

from datetime import timedelta

from ambient.call.agent import COOLDOWN, MOST_PROPOSALS, Agent, Bar
from ambient.call.events import Proposed
from ambient.call.proposal import Quote
from tests.support import NOW


def speaking(agent, at):
    agent = agent.given_the_floor(at, at)
    return agent.taking(Proposed(id="p", at=at, turn=agent.turn, proposal=Quote()))


def test_it_cannot_speak_again_within_the_cooldown():
    agent, soon = speaking(Agent(), NOW).done(), NOW + COOLDOWN - timedelta(milliseconds=1)
    hasty = speaking(agent, soon)
    assert (hasty.proposal, hasty.bar(hasty.turn, soon)) == (None, Bar.TOO_SOON)
    assert speaking(agent, NOW + COOLDOWN).proposal == Quote()


def test_its_last_proposal_is_taken_and_then_the_call_is_handed_back():
    agent = Agent()
    for turn in range(MOST_PROPOSALS):
        agent = speaking(agent, NOW + turn * COOLDOWN)
        assert (agent.is_watching, agent.proposal) == (True, Quote())
        agent = agent.done()
    assert agent.bar(agent.turn, NOW + timedelta(hours=1)) is Bar.HANDED_BACK
