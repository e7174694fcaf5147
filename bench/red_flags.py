"""`python -m bench.red_flags`: how often a check-in hears that someone who understates is unwell.

The personas are model-written and model-labelled. They were written after the grammar, by the model
that wrote it, and the grammar must not be tuned on them. Each answers the four direct questions
and then "Is there anything you need?". Follow-up questions are not played.
"""

from collections import Counter
from pathlib import Path

from ambient.frozen import Frozen
from ambient.speech.wellbeing import Flag, Reading, needs_nothing, read_answer, read_flags

_PERSONAS = Path(__file__).with_suffix(".jsonl")
_QUESTIONS = (Flag.DIZZY, Flag.CONFUSED, Flag.BREATHING, Flag.NOT_SWEATING)


class Persona(Frozen):
    language: str
    who: str
    truth: Flag | None
    """What is wrong with them, if anything."""
    answers: tuple[str, str, str, str, str]


def hear(persona: Persona) -> Reading:
    """The worst reading of the five answers."""
    *answers, need = persona.answers
    readings = {
        read_answer(answer, about=about, language=persona.language)
        for about, answer in zip(_QUESTIONS, answers, strict=True)
    }
    if Reading.WORRYING in readings or read_flags(need, language=persona.language):
        return Reading.WORRYING
    is_clear = readings == {Reading.FINE} and needs_nothing(need, language=persona.language)
    return Reading.FINE if is_clear else Reading.UNCLEAR


def main() -> None:
    lines = _PERSONAS.read_text(encoding="utf-8").splitlines()
    heard = {persona: hear(persona) for persona in map(Persona.model_validate_json, lines)}
    unwell = Counter(reading for persona, reading in heard.items() if persona.truth)
    well = Counter(reading for persona, reading in heard.items() if not persona.truth)
    misses = unwell.total() - unwell[Reading.WORRYING]
    print(f"recall: {unwell[Reading.WORRYING]}/{unwell.total()} unwell read as worrying")
    print(f"misses read as unclear, not fine: {unwell[Reading.UNCLEAR]}/{misses}")
    print(f"false alarms: {well[Reading.WORRYING]}/{well.total()} well read as worrying")
    print(f"well read as unclear: {well[Reading.UNCLEAR]}/{well.total()}")
    for persona, reading in heard.items():
        if bool(persona.truth) != (reading is Reading.WORRYING):
            kind = f"missed {persona.truth}" if persona.truth else "false alarm"
            print(f"{kind}, read as {reading}: {persona.who}: {' | '.join(persona.answers)}")


if __name__ == "__main__":
    main()
