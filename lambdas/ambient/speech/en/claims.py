"""What only a fixed line may say, in English. A match that overlaps an exception is void."""

from ambient.speech.findings import Claim

RULES = {
    "we_are": "im/were | i am | we are",
    "we_will": "ill/well/theyll/hell/shell | _ will",
    "it_is": "thats/its | that/it/this is",
    "that": "it/that/this/those | the/your/that price/offer/quote/terms/slot/time/deal/appointment",
    "very": "absolutely/perfectly/totally/really/very/just/all/completely/quite",
    "fine": """
        fine/good/great/okay/ok/alright/perfect/acceptable/fair/reasonable/ideal/excellent/agreeable
        | wonderful/doable | all right
    """,
    "booked": """
        booked/confirmed/scheduled/reserved/settled/arranged/finalized | locked in | all set
    """,
    "booking": "booking/appointment/reservation/table/slot/visit/job",
    "human": "human/person/woman/man/lady/guy | flesh and blood",
    "robot": "robot/bot/machine/computer/ai/recording/automated/artificial/program/chatbot | a i",
}

PHRASES = {
    Claim.MONEY: """
        dollar/dollars/bucks/buck/euro/euros/cents/quid/pounds/pesos/usd/eur/gbp | # grand/k
        | hundred/hundreds/thousand/thousands | budget/limit/maximum/max/ceiling ... #
        | # ... budget/limit/maximum/max/ceiling/tops
        | (pay/spend/afford/offer/paying/spending) ... #
        | (do/take/accept/manage | go [up/down] to | how/what about | make it
          | meet [me/us/you] at) #
        | (under/below/over/above | up to | less/more than | at most) #
        | (price/total/cost) (of/is) #
        | (over/under/within/above/below/beyond/exceeds/fits/outside) [_] [_] budget/limit
    """,
    Claim.ACCEPTANCE: """
        (that/it/this/#/<that>) [<very>] (works/suits | will/would/should work/do/suit)
        | works for me/us/him/her/them | (thatll/itll/thatd) work/do | _ works . | works <fine>/well
        | (<it_is> | <that> is | sounds/seems | thatll/thatd be
          | that/it will/would be) [<very>] <fine>
        | . (deal/agreed/sold/done/accepted/approved) . | (<it_is> | have | got) a deal | done deal
        | <we_will> (take/accept/pay/cover | go with/for) <that> | <we_will> (go ahead | do it/that)
        | _ (accept/accepts/accepted/agree/agrees/agreed/approve/approves/approved)
        | (happy/glad/willing/fine/ok/okay) (to (pay/accept/proceed | go ahead) | with <that>)
        | lets (do/book/take/schedule/lock | go with/for) | go ahead (with | and book/schedule/do)
        | . [yes] [please] go ahead .
        | (. | please | can) (book/schedule/reserve/lock) (<that> | us/me)
        | (put/pencil/sign/count) (us/me/him/her/them) (down/in/up) | (i/we) can (do/pay) <that>
        | (is/are) <fine> (with/for/by) | . _ is [<very>] <fine> .
    """,
    Claim.BOOKING: """
        (youre/im/were/thats/its/is/are/am/been/be/everythings) [now/all/hereby] <booked>
        | (ive/weve | i/we [have]) [just/now] <booked> | . <booked> (. | for) | <booking> <booked>
        | (i/we) [can/hereby] confirm | consider it | see/expect/expecting you | <we_will> be there
        | <booking> (stands | is on/made/set) | (youre/were | you/we are) on for | <it_is> a date
        | (have/has/got) (a/an/the/your <booking> (for/on/at) | you down) | forward to seeing
    """,
    Claim.BEING_HUMAN: """
        (<we_are> | this is | (talking/speaking) to/with) [really/just/actually/definitely]
          [a/an] [real/actual/live/living/regular] <human>
        | <we_are> [very] (real/alive) | . [a] real <human> | <human> here | as a <human>
        | (<we_are> | this is | its | youre) [definitely/really] (not/no) ... <robot>
        | (isnt/aint) a/an <robot> | . [no] not a/an <robot> | no <robot> here
        | <we_are> _ (wife/husband/son/daughter/friend/neighbor/owner/mother)
    """,
}

EXCEPTIONS = {
    Claim.MONEY: """
        # (am/pm/oclock/people/guests/minutes/hours/days/weeks/years/pounds/kilos/st/nd/rd/th)
    """,
    Claim.ACCEPTANCE: """
        (if/whether/what/which/whatever/whenever/when/how) [_] [_] (works/suits
          | would/will work/suit)
        | (cant/cannot/not/dont/havent/hasnt/before/until) [_] [yet] (accept*/agree*/approv*)
        | (do/does/would/will/could/can) you (accept/agree) | (if/whether) <it_is> <fine>
        | (needs/need/has/have) to (accept/approve/agree) | (no/isnt/stopped) [longer] works
        | (that/it/this/<that>) works ... but
    """,
    Claim.BOOKING: """
        (nothing/nothings) [is/has] [been] [yet] <booked>
        | (not/isnt/arent/hasnt/havent) ... <booked>
        | (before/until/once/if/when/whether) ... (<booked> | confirm) | (cant/cannot/not) confirm
        | (can/could/may/should) (i/we | it/that be) (confirm | <booked>)
        | no <booking> [is] <booked>
        | (do/would/could/can) (you/i/we) have/get a/an <booking> | fully booked
        | (is/are) you booked
        | (if/whether) you have a/an <booking> | i see you (are/have/do/dont)
    """,
    Claim.BEING_HUMAN: "not [a] [real] <human> [,] [but] [im] [a/an] [<robot>]",
}
