"""Signs that English is being spoken. None of them is also a word of Ambient's other languages."""

NAMES = "english/ingles/englisch"

REQUESTS = """
    (speak/talk/speaks) [only/in] <language> | <language> (only/please) | . [only/in] <language> .
    | (this/that/it) in <language> | switch to <language>
"""

REFUSALS = """
    (dont/doesnt/not/cant/cannot/no/nobody | no one) [here] [really] (speak/speaks/understand)
      [any/much] <language>
    | no <language>
"""

PHRASES = """
    good morning/afternoon/evening | thank you | this is | how can | hold on | hang on | say that
    | thats right/correct | excuse me | . hello ?
"""

WORDS = """
    the/and/is/are/you/your/youre/we/our/i/it/its/that/thats/this/what/whats/when/where/who/how/why
    | can/cant/could/would/do/dont/does/have/be/for/with/to/of/at/on/not/but/if/there/they/my/about
    | yes/yeah/hello/please/thanks/sorry/speaking/help/calling/need/come/just/right/sure/dollars
    | monday/tuesday/wednesday/thursday/friday/saturday/sunday/tomorrow/today/morning/afternoon
"""
