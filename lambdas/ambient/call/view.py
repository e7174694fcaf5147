"""What a brain is shown of a call."""

import re
from collections.abc import Callable
from datetime import datetime
from functools import lru_cache, partial

from ambient.call.brief import PriceRule
from ambient.call.facts import named_in
from ambient.call.far_end import Party
from ambient.call.proposal import Speaker, Turn, View
from ambient.call.record import Call
from ambient.call.wording import placeholders
from ambient.speech.languages import languages
from ambient.speech.spoken import say_money


def view_of(call: Call, now: datetime) -> View:
    brief, notes, known = call.brief, call.notes, call.recollection
    facts = {value: f"{{{fact}}}" for fact, value in brief.facts.items()}
    facts |= {fact.value: f"{{{fact.key}}}" for fact in brief.particulars if fact.value}
    for language in languages():
        facts |= {said: f"{{{key}}}" for key, said in placeholders(call, language).items()}
    # An offer is often the limit itself.
    offers = {
        say_money(money, language): "{amount}"
        for money in (brief.limit, notes.last_offer)
        if money
        for language in languages()
    }

    without_facts, without_either = _masking(*facts.items()), _masking(*(facts | offers).items())

    def masked(turn: Turn) -> Turn:
        mask = without_either if turn.speaker is Speaker.AMBIENT else without_facts
        text = mask(turn.text)
        is_clear = text == turn.text and turn.english is None
        return turn if is_clear else turn.but(text=text, english=None)

    return View(
        call_id=call.id,
        business=brief.business.name,
        job=without_facts(brief.job),
        window=brief.window,
        needs_price=brief.price_rule is not PriceRule.NOT_NEEDED,
        facts=(*brief.facts, *(fact.key for fact in brief.particulars)),
        named_facts=tuple(fact.key for fact in named_in(call.unanswered_text, brief.particulars)),
        language=call.language,
        currency=brief.currency,
        now=brief.local(now),
        transcript=tuple(masked(turn) for turn in call.transcript),
        cues=call.cues,
        names_figures=any(utterance.has_figures for utterance in call.unanswered),
        terms=notes.terms,
        missing=notes.missing(brief),
        terms_changed=notes.changed,
        asking_owner=call.question is not None,
        goal=brief.goal.kind,
        recollection=known and known.but(phone="", job=without_facts(known.job)),
        menu=call.far_end.options if call.far_end.party is Party.MENU else (),
    )


@lru_cache(maxsize=64)
def _masking(*hidden: tuple[str, str]) -> Callable[[str], str]:
    """Each value is replaced by its mark."""
    marks = {value.lower(): mark for value, mark in hidden}
    values = "|".join(map(re.escape, sorted(dict(hidden), key=len, reverse=True)))
    pattern = re.compile(rf"(?<!\w)(?:{values})(?!\w)", re.IGNORECASE)
    return partial(pattern.sub, lambda found: marks.get(found[0].lower(), "{hidden}"))
