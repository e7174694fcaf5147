"""After a booking, the business may ask for it by text."""

from datetime import datetime

from ambient.call.move import Move
from ambient.call.playback import Purpose
from ambient.call.record import Call, Receipt
from ambient.call.speaking import say
from ambient.call.wording import fixed, sentence
from ambient.speech import receipts
from ambient.speech.spoken import say_digits

_MOST_LINES = 3


def take_request(call: Call, text: str) -> Call:
    """A number that comes unasked is the owner's, said back."""
    number, receipt = receipts.read_mobile(text, language=call.language), call.receipt
    if receipt is None and number:
        return call
    phone = number or (call.brief.business.phone if call.is_mobile else None)
    return call.but(receipt=(receipt or Receipt()).but(phone=phone, is_news=True))


def reply(call: Call, now: datetime) -> Move | None:
    receipt = call.receipt
    if receipt is None or not receipt.is_news or receipt.lines >= _MOST_LINES:
        return None
    call = call.but(receipt=receipt.but(is_news=False, lines=receipt.lines + 1))
    if (phone := receipt.phone) is None:
        return say(call, now, Purpose.RECEIPT, fixed(call, lambda book: book.ask_mobile))
    words = sentence(call, lambda w: w.book.will_text.format(number=say_digits(phone, w.language)))
    return say(call, now, Purpose.RECEIPT, firm=[words, fixed(call, lambda book: book.goodbye)])
