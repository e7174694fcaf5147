"""What a call is told of its household."""

from typing import Any

from ambient.call.brief import Brief, Business, Fact, Particular, Sharing
from ambient.services.household import Household


def brief_for(household: Household, business: Business, **wishes: Any) -> Brief:
    return Brief(business=business, **_of_household(household), **wishes)


def brought_up_to_date(brief: Brief, household: Household) -> Brief:
    """An earlier request, under the settings of today."""
    return brief.but(**_of_household(household), is_urgent=False)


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
        "hold_minutes": household.limits.hold_minutes,
        "model_cents": household.limits.model_cents_a_day,
    }


def _address(household: Household) -> str | None:
    address, town = household.address, household.town
    is_named = not address or not town or town.casefold() in address.casefold()
    return address if is_named else f"{address}, {town}"
