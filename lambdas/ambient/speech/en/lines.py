"""Ambient's fixed lines in English."""

import re

from ambient.speech.phrasebook import Job, Phrasebook

_BOOKING_VERB = re.compile(
    r"(?:book|reserve|schedule|arrange|make|get|set up|ask for|for)\s+(?:(?:me|us)\s+(?!in\b))?"
    r"(?:(?:me|us) in for\s+)?(?=(?:an?|the|my|our|some|two|three|\d+)\s)",
    re.IGNORECASE,
)
_NOUN = re.compile(r"(?:an?|the|my|our|some|\d+)\s", re.IGNORECASE)
_STATEMENT = re.compile(
    r"because |(?:my|our|the) (?:\w+ ){1,3}(?:is|are|has|won't|doesn't|isn't|broke|keeps|needs)\b",
    re.IGNORECASE,
)
_BOOK = re.compile(r"(?:book|reserve|schedule|arrange)\s+", re.IGNORECASE)


def _job(job: str, _translation: str | None, name: str) -> Job:
    def theirs(words: str) -> str:
        words = re.sub(r"\b(?:my|our)\b", lambda _: f"{name}'s", words, flags=re.IGNORECASE)
        return re.sub(r"\b(?:me|us)\b", lambda _: name, words)

    if _STATEMENT.match(job):
        thing = f"an appointment because {theirs(job.removeprefix('because '))}"
        return Job(request=f"Could I book {thing}", service=thing)
    verb = _BOOKING_VERB.match(job) or _BOOK.match(job)
    if verb or _NOUN.match(job):
        thing = theirs(job[verb.end() :] if verb else job)
        return Job(request=f"Could I book {thing}", service=thing)
    if job.lower().startswith(("about ", "for ")):
        thing = f"an appointment {theirs(job)}"
        return Job(request=f"Could I book {thing}", service=thing)
    return Job(request=f"Could you {theirs(job)}", service=f"a booking to {theirs(job)}")


PHRASEBOOK = Phrasebook(
    i_am_an_ai="Hi, I'm an AI assistant,",
    calling_for="calling for {name}. This call is transcribed.",
    calling_for_recorded="calling for {name}. This call is recorded and transcribed.",
    not_a_person="I'm an AI, not a person, and I'm calling for {name}.",
    yes="Yes.",
    robot_words=frozenset(
        {"robot", "ai", "bot", "machine", "computer", "automated", "artificial", "robocall"}
    ),
    person_words=frozenset({"person", "human", "real", "live", "someone", "not"}),
    ask_consent="Is that all right with you?",
    job=_job,
    ask_when_and_price="When, and for how much?",
    ask_price_too="And for how much?",
    ask_price="What would the total price be?",
    ask_price_again="Sorry, I didn't catch the price. Could you say the total in full?",
    ask_total="What's the total price, with everything included?",
    ask_day="What day and time could you do?",
    ask_day_again="Sorry, I'm not sure of the date. Which day do you mean?",
    ask_time="What time would that be?",
    ask_time_again="Sorry, I'm not sure of the time. When would it be?",
    ask_correction="Sorry about that. What should I change?",
    give_name="The name is {name}.",
    give_phone="The phone number is {phone}.",
    give_address="The address is {address}.",
    give_job="It's about {service}.",
    give_window="It would suit best {window}.",
    give_any_time="Your next opening would be fine.",
    no_budget="I can't give a budget, I'm afraid.",
    no_secrets="I can't give out codes, passwords or card details.",
    unknown="I'm sorry, I don't have that information.",
    reach_owner="You can reach {name} on {phone}.",
    text_owner="{name} can't take calls, so please text {phone}.",
    ring_this_number="You can ring this number to leave a message.",
    give_fact="The {fact} is {value}.",
    owner_says="{name} says: {words}.",
    owner_asks="{name} has a question: {words}?",
    withheld="I'm afraid I can't share that.",
    too_much="Sorry, that was more than I can take in at once.",
    line_dropped="Sorry, the line dropped.",
    bringing_owner="I'll bring {name} on. Nothing is transcribed or recorded until I'm back.",
    ask_written_way="{name} can't speak on the phone. How can {name} give you that in writing?",
    needs_owner="That needs {name} in person, so I'll pass this on.",
    will_wait="Of course, I'll wait.",
    who_is_there="Who am I speaking with?",
    still_there=("Are you still there?", "Hello, can you hear me?"),
    say_again="Sorry, I missed that. Could you say it again?",
    checking_with_owner="One moment, please, I'll check with {name}.",
    offer_ring_back="I'm still waiting for {name}. Would you rather we rang you back?",
    holding=("Still checking. Thanks for your patience.", "I'm still here, waiting for {name}."),
    thanks_for_holding="Thanks for holding.",
    offer="{name} can offer {total} in total. Could you do that?",
    read_backs=(
        ("So that's", "Can you confirm that?"),
        ("Once more, I have", "Does that match your notes?"),
        ("To be sure, it's", "Is that what we agreed on?"),
        ("Let me repeat it:", "Have I understood you?"),
        ("One last time:", "Is all of that as you have it down?"),
    ),
    read_back_terms="{service}, for {name}, {when}, {price}.",
    total="at {total} in total",
    no_charge="at no charge",
    no_fixed_total="with no fixed total. In your words: {words}",
    price_open="with the price left open",
    price_not_discussed="with no price agreed",
    with_fee="You also said: {words}",
    on_day="on {day}",
    on_weekday="on a {weekday}",
    date_open="date still open",
    time_open="time still open",
    day_open="day still open",
    need_plain_yes="I need a clear yes or no.",
    need_no_conditions="I can only book on a plain yes, with no conditions.",
    booked="That's booked.",
    not_booked_yet="Sorry, then it's not booked yet.",
    not_booked="Nothing is booked.",
    goodbye="Thank you, goodbye.",
    declined="{name} has decided not to go ahead.",
    too_dear="That's more than I can agree to, so I'll pass on your quote.",
    owner_unreachable="I couldn't reach {name}, so I'll pass on your quote.",
    will_ring_back="I'll ask {name} to get back to you.",
    owner_ended="{name} has asked me to end the call.",
    not_confirmed="I couldn't confirm the details, so I'll pass this on to {name}.",
    cannot_hear="I can't hear you.",
    will_not_call="I'm sorry to have troubled you. I won't call again.",
    fault="I'm sorry, I have a technical fault.",
    too_long="I've been on this call as long as I may, so I'll pass this on to {name}.",
    menu_reasons=("Book an appointment.", "Change an appointment.", "A question.", "A complaint."),
    offer_text="For a text of this, say: text me.",
    ask_mobile="Which mobile number should I text?",
    will_text="I'll text it to {number}.",
    receipt="From Ambient, an AI calling for {name}. You confirmed: {terms}",
    comparing="Thanks. I'm comparing quotes, so please hold for up to a minute.",
    will_ring_if_chosen="Thanks for the quote. I'll ring back if {name} goes ahead.",
    not_chosen="Thanks for your time. {name} won't need you for this job.",
    quote_stands="I'm calling back about your quote: {terms} Does that still stand?",
    has_booking="{name} is down with you for {service}, {when}.",
    ask_to_move="Could you move that, and do it",
    ask_new_time="To what day and time could we move that?",
    ask_to_cancel="Could you cancel that?",
    new_time_for="a new time for {service}",
    cancellation_of="the cancellation of {service}",
    moved="The old time is free again.",
    cancelled="That's cancelled.",
    unchanged="The booking stays as it was.",
    not_changed_yet="Sorry, then nothing has changed yet.",
    words_for_moved="moved|rescheduled|changed",
    words_for_cancelled="cancell?ed",
    word_for_confirmed="confirmed",
    fillers=frozenset({"okay", "ok", "um", "uh", "so", "well", "hmm", "er"}),
    promise_words=frozenset({"will", "ll", "by", "within", "should"}),
    about_a_question="It's only a question, and not a booking.",
    will_pass_on="I'll pass this on to {name}.",
    about_case="It's about {matter}.",
    missed_promise="That was to be resolved by {day}, and it wasn't.",
    ask_supervisor="Could I speak to a supervisor, please?",
    ask_ticket="What's the ticket number for this?",
    ask_promise="By what date will it be resolved?",
    ticket_is="ticket {ticket}",
    resolved_by="to be resolved by {day}",
    case_read_back="So that's",
    checking_on="{name} asked me to check how you are.",
    ask_wellbeing=(
        "Have you felt dizzy or faint today?",
        "Have you felt confused or muddled?",
        "Are you having any trouble breathing?",
        "Have you stopped sweating, even though you feel hot?",
    ),
    ask_needs="Is there anything you need?",
    worried="I'm telling {name} about that now.",
    emergency=("If you need urgent help, hang up and ring {number}. I can't ring them for you."),
    paged="My message to {name} has gone out, but I don't know when it will be seen.",
    not_paged="I haven't been able to reach {name}.",
    called_for="and I last called you for {name}.",
    invite_message="Say a message now, and I'll transcribe it and pass it on.",
    invite_opt_out="To never be called again, press 9.",
    message_taken="I'll pass that on.",
    either="or",
    day_range="between {first} and {last}",
    after="{time} or later",
    before="{time} at the latest",
    parts_of_day=("in the morning", "in the afternoon", "in the evening"),
)
