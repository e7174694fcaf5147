"""What a call is told of its household."""

from typing import Any

from ambient.call.brief import Brief, Business, Fact, Particular, Sharing
from ambient.call.goal import ACCOUNT_NUMBER, Chase, CheckOn
from ambient.services.household import Household

_CHECK_IN_HOLD_MINUTES = 2


def brief_for(household: Household, business: Business, **wishes: Any) -> Brief:
    return _fitted(Brief(business=business, **_of_household(household), **wishes))


def brought_up_to_date(brief: Brief, household: Household) -> Brief:
    """An earlier request, under the settings of today. An address given for it alone stays."""
    latest = brief.but(**_of_household(household))
    given = {} if household.address else {f: v for f, v in brief.facts.items() if f is Fact.ADDRESS}
    return _fitted(latest.but(facts=latest.facts | given))


def _fitted(brief: Brief) -> Brief:
    match brief.goal:
        case CheckOn():
            # Someone who says "hang on" and does not come back is not fine.
            return brief.but(hold_minutes=_CHECK_IN_HOLD_MINUTES, records=False)
        case Chase(account=account) if account:
            given = Particular(name=ACCOUNT_NUMBER, value=account, sharing=Sharing.SHARE)
            return brief.but(particulars=(*brief.particulars, given))
    return brief


def _of_household(household: Household) -> dict[str, Any]:
    address, sharing = _address(household), household.address_sharing
    facts = {
        Fact.NAME: household.name,
        Fact.PHONE: household.callback,
        Fact.ADDRESS: address if sharing is Sharing.SHARE else None,
    }
    particulars: list[Particular] = list(household.facts)
    if address and sharing is not Sharing.SHARE:
        particulars.append(Particular(name=Fact.ADDRESS.value, value=address, sharing=sharing))
    return {
        "facts": {fact: value for fact, value in facts.items() if value},
        "particulars": tuple(
            Particular(
                name=p.name, value="" if p.sharing is Sharing.NEVER else p.value, sharing=p.sharing
            )
            for p in particulars
        ),
        "town": household.town,
        "zone": household.zone,
        "country": household.country,
        "currency": household.currency,
        "owner_seconds": household.owner_seconds,
        "is_text_only": household.text_only,
        "wants_consent": household.ask_consent,
        "records": household.record_calls,
        "keep_days": household.keep_days,
        "hold_minutes": household.limits.hold_minutes,
        "model_cents": household.limits.model_cents_a_day,
    }


def _address(household: Household) -> str | None:
    address, town = household.address, household.town
    is_named = not address or not town or town.casefold() in address.casefold()
    return address if is_named else f"{address}, {town}"
