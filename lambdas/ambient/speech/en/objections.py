"""What can be wrong with an English reply to a read-back."""

from ambient.speech.findings import Objection

# Every word of these is agreeable, and the whole is not.
TRAPS = {
    Objection.HEDGE: """
        @start [okay/ok] [,] please confirm | @start booked @day
        | @start [oh] yeah [,] right @end | sure [,] sure [,] sure | oh [,] sure @end | oh well
        | @start oh [,] [thats] [just] great/wonderful/fantastic/terrific @end
        | @start (thats okay/ok/alright | were/im good) [,] (thanks | thank you) @end
    """,
    Objection.RATE: "@total (a/an @service/@mention)",
    Objection.OTHER_FIGURE: "@total and @time",
}

# These only choose the follow-up. A reply that none of them fits still does not book.
PHRASES = {
    Objection.CHARGE: """
        plus | + | extra/additional/surcharge/deposit/fee/fees/charge/charges/tax/taxes/tip/gratuity
        | parts/materials/mileage/labor/labour/callout/travel | call out | on top | up front
        | upfront
        | first half | down payment | (just/only) for the | to start | to come/show out/up
    """,
    Objection.RATE: """
        per/each/apiece/hourly/daily | an/every hour
        | a/every head/person/piece/day/night/visit/room
        | a/every month/week/foot/unit/pop | by the hour | the 1 th hour
    """,
    Objection.CONDITION: """
        if/unless/provided/providing/assuming/depending/depends/pending/except/but/though/although
        | however/once/only/until | as/so long as | subject to | on condition | weather permitting
    """,
    Objection.NEGATION: """
        no/nope/nah/not/never/negative/wrong/incorrect/cant/cannot/wont/dont/doesnt/isnt/didnt/arent
        | cancel*/mistake/instead/actually/unfortunately | uh uh | scratch/forget that/it
    """,
    Objection.HEDGE: """
        maybe/perhaps/probably/possibly/hopefully/might/should/guess/think/suppose/believe/try/likely
        | about/around/roughly/approximately/ish/estimate/ballpark/tentative*/pencil*/seems/starting
        | or so | give or take | more or less | kind/sort of | pretty much/sure | not sure/certain
        | dont know | at least | at the earliest/latest | well see
    """,
}

EXCEPTIONS = {Objection.NEGATION: "not sure/certain | dont know"}
