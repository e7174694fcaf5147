"""How a step speaks. One line is in flight at a time, so each report belongs to one line."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from ambient.call.brief import Fact
from ambient.call.effects import Effect, Speak, SwitchLanguage
from ambient.call.log import Blocked, Said
from ambient.call.move import Move, wait
from ambient.call.playback import Line, Purpose
from ambient.call.proposal import Speaker, Turn
from ambient.call.record import Call, Sentence
from ambient.call.wording import Wording, fixed
from ambient.speech.secrets import holds_secret, mask

# These lines fill a wait. They do not count as talk that leads nowhere.
_WAITING = frozenset({Purpose.HOLDING, Purpose.RING_BACK, Purpose.MENU_WORD})


def say(
    call: Call,
    now: datetime,
    purpose: Purpose,
    *sentences: Sentence,
    firm: Sequence[Sentence] = (),
) -> Move:
    """Says `firm`, what Ambient owes and `sentences`, and listens. Only the last can be cut off."""
    connection = call.phone.connection
    if connection is None:
        raise ValueError("there is no line to speak on")
    firm = tuple(dict.fromkeys((*firm, *call.owed)))
    # The last check on every line, whoever wrote it.
    phone = Wording.of(call).facts.get(Fact.PHONE, "")
    secret = [each for each in (*firm, *sentences) if holds_secret(each.text, besides=phone)]
    if secret:
        withheld = fixed(call, lambda book: book.withheld)
        firm = tuple(withheld if each in secret else each for each in firm)
        sentences = tuple(withheld if each in secret else each for each in sentences)
    whole = (*firm, *sentences)
    line = Line(
        number=call.counts.lines + 1,
        purpose=purpose,
        text=_joined(whole),
        english=" ".join(sentence.english for sentence in whole),
        sent_at=now,
    )
    effects: list[Effect] = [
        Speak(
            connection=connection,
            language=call.language,
            firm=_joined(firm),
            rest=_joined(sentences),
        )
    ]
    if call.phone.language != call.language:
        effects.insert(0, SwitchLanguage(connection=connection, language=call.language))

    english = line.english if line.english != line.text else None
    stalled = 0 if call.notes.changed else call.counts.stalled + (purpose not in _WAITING)
    call = (
        call.with_turn(Turn(speaker=Speaker.AMBIENT, text=line.text, at=now, english=english))
        .counting(lines=line.number, stalled=stalled)
        .but(
            floor=call.floor.with_line(line),
            phone=call.phone.but(language=call.language),
            notes=call.notes.but(changed=False),
            unanswered=(),
            owed=(),
            proposal=None,
            agent=call.agent and call.agent.but(due=None, proposal=None),
            resumes=call.resumes and purpose is Purpose.OPENING,
        )
    )
    said = Said(line=line.number, purpose=purpose, text=line.text, language=call.language)
    blocked = (Blocked(text=mask(each.text), reason="it holds a secret") for each in secret)
    return replace(wait(call, line.over_at), effects=tuple(effects), entries=(*blocked, said))


def _joined(sentences: Sequence[Sentence]) -> str:
    return " ".join(sentence.text for sentence in sentences)
