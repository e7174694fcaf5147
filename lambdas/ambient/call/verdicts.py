"""The reply check, as it applies to one call. The steps and the audit both use it."""

import re
from datetime import datetime

from ambient.call.brief import Brief
from ambient.call.goal import CallOff, Change
from ambient.call.terms import Terms
from ambient.speech import receipts, replies
from ambient.speech.findings import Verdict
from ambient.speech.phrasebook import phrasebook


def judge(
    text: str, brief: Brief, terms: Terms, *, language: str, service: str, at: datetime
) -> Verdict:
    """ "Yes, it's cancelled" agrees only where a cancellation was read back."""
    book = phrasebook(language)
    if isinstance(brief.goal, Change):
        done = book.words_for_cancelled if isinstance(brief.goal, CallOff) else book.words_for_moved
        text = re.sub(rf"\b(?:{done})\b", book.word_for_confirmed, text, flags=re.IGNORECASE)
    return replies.judge(
        text,
        language=language,
        total=terms.total,
        when=terms.when,
        now=brief.local(at),
        service=service,
        business=brief.business.name,
    )


def is_about_the_receipt(text: str, language: str) -> bool:
    """After "that's booked", a request for a text or a phone number alone takes nothing back."""
    wants_one = receipts.wants_text(text, language=language)
    return wants_one or receipts.read_mobile(text, language=language) is not None
