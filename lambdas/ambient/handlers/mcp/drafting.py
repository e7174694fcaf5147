"""The tools that draft a call, and confirm it."""

from datetime import datetime
from typing import Any

from mcp.server.mcpserver import AcceptedElicitation, Context, Elicit, ElicitationResult
from mcp.server.mcpserver.exceptions import ToolError
from pydantic import BaseModel, Field, create_model

from ambient.call.brief import PriceRule, Sharing
from ambient.call.result import Ending
from ambient.errand.record import LONGEST_DELAY, Plan
from ambient.handlers.mcp import shapes
from ambient.handlers.mcp.door import Door
from ambient.owner import errand_telling
from ambient.owner.drafts import Draft, Drafts
from ambient.owner.home import Home
from ambient.owner.reasons import ENDINGS
from ambient.owner.refusal import Refusal, RefusedError
from ambient.owner.wish import QUESTIONS, Wish
from ambient.services.tokens import Right

# Older clients can be asked only in mid-call, which a stateless server cannot do.
_FIRST_ELICITING_REVISION = "2026-07-28"


class Gaps(BaseModel):
    """The user's answers, by the name of the wish's field."""


class Drafted(BaseModel):
    draft_id: str | None = Field(
        default=None, description="None while it lacks something or is refused."
    )
    missing: dict[str, str] = Field(default={}, description="What to ask the user, by field.")
    refusals: list[str] = Field(default=[], description="From the dial policy.")
    summary: str = ""
    numbers: list[str] = []
    opening_lines: list[str] = Field(default=[], description="Word for word.")
    goal: str = ""
    limit: str = ""
    shared: dict[str, str] = Field(default={}, description="Each is given if they ask for it.")
    asked_first: list[str] = Field(default=[], description="Given only on the user's word.")
    expires_at: datetime | None = None


class Drafting:
    def __init__(self, door: Door) -> None:
        self._door = door

    def gaps(self, request: Wish, ctx: Context[Any, Any]) -> Gaps | Elicit[Gaps]:
        able, revision = ctx.client_capabilities, ctx.protocol_version or ""
        missing = request.missing(self._door.settings(self._door.home()))
        if not (missing and able and able.elicitation and revision >= _FIRST_ELICITING_REVISION):
            return Gaps()
        fields: dict[str, Any] = {name: (str, Field(title=QUESTIONS[name])) for name in missing}
        return Elicit("Ambient needs a little more.", create_model("Gaps", __base__=Gaps, **fields))

    def draft_call(self, request: Wish, given: ElicitationResult[Gaps]) -> Drafted:
        home = self._door.home()
        settings = self._door.settings(home)
        if isinstance(given, AcceptedElicitation):
            request = Wish.model_validate(dict(request) | dict(given.data))
        if missing := request.missing(settings):
            return Drafted(missing={name: QUESTIONS[name] for name in missing})
        plan = request.plan(settings, self._door.desk.bookings(home), home.now)
        refusals = self._refusals(plan, home)
        if plan.businesses and len(refusals) == len(plan.businesses):
            return Drafted(refusals=refusals)
        return _shown(Drafts(self._door.desk, home).make(plan), home, refusals)

    def confirm_call(self, draft_id: str, as_brain: bool = False) -> shapes.State:
        """Dials for real. First show the user the draft, and get their approval.

        A draft is confirmed once: a repeat returns the same call. Set `as_brain` only if the user
        wants you to do the talking.
        """
        door, home = self._door, self._door.home()
        drafts = Drafts(door.desk, home)
        draft = drafts.get(draft_id)
        plan, brief = draft.plan, draft.plan.brief
        if not door.desk.admits(home.id, is_new=False):
            raise ToolError("This Ambient is no longer open to this household.")
        if not brief.goal.is_interview:
            door.require(Right.APPROVE)
        if as_brain and not door.settings(home).outside_agents:
            raise ToolError(
                "Outside agents are off. Confirm without as_brain, or ask the user to turn them on."
            )
        if as_brain and (not plan.is_one_call or brief.price_rule is PriceRule.NO_LIMIT):
            raise ToolError(
                "An agent can speak only on a single call, now, with a limit or without a price."
            )
        home, item = door.item(drafts.confirm(draft, door.access().id if as_brain else None))
        return shapes.state_of(item, home)

    def _refusals(self, plan: Plan, home: Home) -> list[str]:
        """A call for later is held to the hours of then. The rest is checked when it is due."""
        at = plan.start_at or home.now
        if plan.start_at and not home.now < at <= home.now + LONGEST_DELAY:
            raise RefusedError(Refusal.BAD_TIME)
        then = Home(home.id, at, home.settings, home.activity, {}, {})
        found = (
            (each, self._door.desk.foresee(then, plan.brief.but(business=each)))
            for each in plan.businesses
        )
        hint = {Ending.OUT_OF_HOURS: " Give call_at, or is_urgent if the user says so."}
        return [
            ENDINGS[why].format(business=each.name).replace("I didn't dial", "I can't dial")
            + hint.get(why, "")
            for each, why in found
            if why
        ]


def _shown(draft: Draft, home: Home, refusals: list[str]) -> Drafted:
    plan, brief = draft.plan, draft.plan.brief
    return Drafted(
        draft_id=draft.id,
        refusals=refusals,
        summary=errand_telling.starting(plan, brief.window, home.now),
        numbers=[each.phone for each in plan.businesses],
        opening_lines=draft.opening_lines(),
        goal=f"{brief.goal.kind}: {brief.job}",
        limit=str(brief.limit or brief.price_rule),
        shared={
            **brief.facts,
            **{p.name: p.value for p in brief.particulars if p.sharing is Sharing.SHARE},
        },
        asked_first=[each.name for each in brief.particulars if each.sharing is Sharing.ASK],
        expires_at=draft.until,
    )
