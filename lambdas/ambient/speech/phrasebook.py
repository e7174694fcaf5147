"""The fixed lines that every language must have. `{...}` marks what code fills in."""

from collections.abc import Callable
from dataclasses import dataclass

from ambient.speech.languages import part


@dataclass(frozen=True, kw_only=True)
class Job:
    """One job, worded for the two places where it is spoken."""

    request: str
    """A question without its mark, to which the wished-for time can be added."""
    service: str
    """What is booked, for the read-back."""


@dataclass(frozen=True, kw_only=True)
class Phrasebook:
    # The disclosure. Its first part is short, because it cannot be interrupted.
    i_am_an_ai: str
    calling_for: str
    calling_for_recorded: str
    not_a_person: str
    yes: str
    robot_words: frozenset[str]
    """A question with one of these, and none of `person_words`, is truly answered by yes."""
    person_words: frozenset[str]
    ask_consent: str

    job: Callable[[str, str | None, str], Job]
    """From the owner's English words, a translation if there is one, and the owner's name."""
    ask_when_and_price: str
    ask_price_too: str
    ask_price: str
    ask_price_again: str
    ask_total: str
    ask_day: str
    ask_day_again: str
    ask_time: str
    ask_time_again: str
    ask_correction: str

    give_name: str
    give_phone: str
    give_address: str
    give_job: str
    give_window: str
    give_any_time: str
    no_budget: str
    no_secrets: str
    unknown: str
    reach_owner: str
    text_owner: str
    ring_this_number: str
    give_fact: str
    owner_says: str
    owner_asks: str
    withheld: str
    too_much: str
    line_dropped: str

    # When a secret is needed.
    bringing_owner: str
    ask_written_way: str
    needs_owner: str

    will_wait: str
    who_is_there: str
    still_there: tuple[str, ...]
    say_again: str
    checking_with_owner: str
    offer_ring_back: str
    holding: tuple[str, ...]
    thanks_for_holding: str
    offer: str

    read_backs: tuple[tuple[str, str], ...]
    """The first and last words of each read-back in a call. No two are alike, and no last words
    end in a yes, which a speakerphone could echo."""
    read_back_terms: str
    total: str
    no_charge: str
    no_fixed_total: str
    price_open: str
    price_not_discussed: str
    with_fee: str
    on_day: str
    on_weekday: str
    date_open: str
    time_open: str
    day_open: str
    need_plain_yes: str
    need_no_conditions: str

    booked: str
    not_booked_yet: str
    not_booked: str
    goodbye: str
    declined: str
    too_dear: str
    owner_unreachable: str
    will_ring_back: str
    owner_ended: str
    not_confirmed: str
    cannot_hear: str
    will_not_call: str
    fault: str
    too_long: str

    menu_reasons: tuple[str, str, str, str]
    """For a menu that asks why one calls: to book, to change a booking, to ask, to complain."""

    # After a booking.
    offer_text: str
    ask_mobile: str
    will_text: str
    receipt: str

    # When quotes are compared, or one is taken up again.
    comparing: str
    will_ring_if_chosen: str
    not_chosen: str
    quote_stands: str

    # To move or cancel a booking.
    has_booking: str
    ask_to_move: str
    ask_new_time: str
    ask_to_cancel: str
    new_time_for: str
    cancellation_of: str
    moved: str
    cancelled: str
    unchanged: str
    not_changed_yet: str
    words_for_moved: str
    words_for_cancelled: str
    """These two are patterns. In a reply to that read-back, each means `word_for_confirmed`."""
    word_for_confirmed: str

    # To ask, to chase a case, and to check on someone.
    fillers: frozenset[str]
    """Words that are no answer by themselves."""
    promise_words: frozenset[str]
    about_a_question: str
    will_pass_on: str
    about_case: str
    missed_promise: str
    ask_supervisor: str
    ask_ticket: str
    ask_promise: str
    ticket_is: str
    resolved_by: str
    case_read_back: str
    checking_on: str
    ask_wellbeing: tuple[str, str, str, str]
    """Dizziness, confusion, breathing and sweating. To each, yes is the worrying answer."""
    ask_needs: str
    worried: str
    emergency: str
    paged: str
    not_paged: str

    # For a business that rings Ambient's number.
    called_for: str
    invite_message: str
    invite_opt_out: str
    message_taken: str

    # For the times that suit the owner.
    either: str
    day_range: str
    after: str
    before: str
    parts_of_day: tuple[str, str, str]
    """Morning, afternoon and evening."""


def phrasebook(language: str) -> Phrasebook:
    book: Phrasebook = part(language, "lines").PHRASEBOOK
    return book
