import pytest

from ambient.speech.wellbeing import Flag, Reading, needs_nothing, read_answer, read_flags

FINE, WORRYING, UNCLEAR = Reading


@pytest.mark.parametrize(
    ("language", "text", "flags"),
    [
        ("en", "just a bit wobbly when I stand", {Flag.DIZZY}),
        ("en", "No, not dizzy at all.", set()),
        ("en", "I haven't felt dizzy or confused.", set()),
        ("en", "not too dizzy", {Flag.DIZZY}),
        ("en", "no dizzy spells but i can't catch my breath", {Flag.BREATHING}),
        ("en", "no I'm dizzy", {Flag.DIZZY}),
        ("en", "I've got a bit mixed up with my pills.", {Flag.CONFUSED}),
        ("en", "It's odd, I'm not sweating.", {Flag.NOT_SWEATING}),
        ("en", "I haven't stopped sweating.", set()),
        ("en", "Only a twinge in my chest.", {Flag.CHEST_PAIN}),
        ("en", "No chest pain.", set()),
        ("en", "I took a little tumble.", {Flag.FALL}),
        ("en", "I fell asleep in the chair.", set()),
        ("en", "My left arm has gone numb.", {Flag.STROKE}),
        ("en", "Please call an ambulance.", {Flag.NEEDS_HELP}),
        ("en", "I don't need an ambulance.", set()),
        ("en", "no I don't feel well", {Flag.NEEDS_HELP}),
        ("en", "There's no water.", {Flag.NEEDS_HELP}),
        ("es", "Un poquito mareada, nada más.", {Flag.DIZZY}),
        ("es", "No estoy mareada ni confundida.", set()),
        ("es", "No me duele el pecho.", set()),
        ("es", "Me caí en el baño.", {Flag.FALL}),
        ("de", "Nur etwas wackelig auf den Beinen.", {Flag.DIZZY}),
        ("de", "Schwindelig ist mir nicht.", set()),
        ("de", "Ich kriege schlecht Luft.", {Flag.BREATHING}),
        ("de", "Ich brauche keine Hilfe.", set()),
    ],
)
def test_red_flags(language, text, flags):
    assert read_flags(text, language=language) == flags


@pytest.mark.parametrize(
    ("language", "about", "text", "reading"),
    [
        ("en", Flag.DIZZY, "Yes.", WORRYING),
        ("en", Flag.DIZZY, "a little", WORRYING),
        ("en", Flag.DIZZY, "No, well, sometimes.", WORRYING),
        ("en", Flag.DIZZY, "Not much.", WORRYING),
        ("en", Flag.DIZZY, "No, but I fell this morning.", WORRYING),
        ("en", Flag.BREATHING, "no more than usual", WORRYING),
        ("en", Flag.DIZZY, "No.", FINE),
        ("en", Flag.DIZZY, "Not a bit, dear.", FINE),
        ("en", Flag.DIZZY, "no not dizzy at all", FINE),
        ("en", Flag.CONFUSED, "I'm perfectly fine, thank you.", FINE),
        ("en", Flag.BREATHING, "No, my breathing is fine.", FINE),
        ("en", Flag.NOT_SWEATING, "No, I'm sweating buckets.", FINE),
        ("en", Flag.NOT_SWEATING, "No, I'm not sweating.", WORRYING),
        ("en", Flag.NOT_SWEATING, "Yes, I'm sweating.", UNCLEAR),
        ("en", Flag.DIZZY, "Not really.", UNCLEAR),
        ("en", Flag.DIZZY, "I don't know.", UNCLEAR),
        ("en", Flag.DIZZY, "Okay.", UNCLEAR),
        ("en", Flag.DIZZY, "Well...", UNCLEAR),
        ("en", Flag.CONFUSED, "No, is that you, Margaret?", UNCLEAR),
        ("en", Flag.DIZZY, "", UNCLEAR),
        ("es", Flag.DIZZY, "No, para nada.", FINE),
        ("es", Flag.DIZZY, "No mucho.", WORRYING),
        ("es", Flag.BREATHING, "no respiro bien", WORRYING),
        ("es", Flag.DIZZY, "No sé.", UNCLEAR),
        ("de", Flag.BREATHING, "Nein, alles gut.", FINE),
        ("de", Flag.BREATHING, "Nicht mehr als sonst.", WORRYING),
        ("de", Flag.BREATHING, "Wie bitte?", UNCLEAR),
    ],
)
def test_answers(language, about, text, reading):
    assert read_answer(text, about=about, language=language) is reading


@pytest.mark.parametrize(
    ("language", "text", "is_content"),
    [
        ("en", "No thanks, I've got everything I need.", True),
        ("en", "nothing dear", True),
        ("en", "I'm fine.", True),
        ("en", "No, just some milk.", False),
        ("en", "No water.", False),
        ("en", "Yes.", False),
        ("en", "Thank you.", False),
        ("es", "No necesito nada, gracias.", True),
        ("de", "Nein danke, ich habe alles.", True),
        ("de", "Nur etwas Wasser.", False),
    ],
)
def test_needing_nothing(language, text, is_content):
    assert needs_nothing(text, language=language) is is_content
