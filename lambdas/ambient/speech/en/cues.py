"""What an English line does, apart from its figures. A match that overlaps an exception is void."""

from ambient.speech.findings import Cue

RULES = {
    "we": "i/we",
    "we_are": "im/were | i am | we are",
    "we_will": "ill/well | <we> will",
    "cant": """
        cant/cannot/couldnt/wont | can/could/will not | (unable | not able) to | wont be able to
    """,
    "dont": "dont/doesnt | do/does not",
    "it_is": "thats/its | that/it/this is",
    "what_is": "whats | what is/was | what would be",
    "whose": "the/your/their/his/her/a/that [customers/clients/patients/owners]",
    # The ways of asking for a fact, which is named next.
    "ask": """
        <what_is> | (can/could/may) <we> [please/just] (get/have/take/grab/ask) | do you have
        | (give/tell) me/us | (<we>/ill/well/id/will) [just/also] need | let me [just] get/have/grab
        | (can/could) you (confirm/spell/repeat/provide) | . and
    """,
    "moment": "moment/second/sec/minute/min/tick/jiffy/mo",
    "robot": """
        robot/bot/machine/computer/ai/recording/robocall/automated/chatbot/alexa/siri/recorded
        | a i | artificial
    """,
    "bots": "<robot> | robots/bots/machines/computers",
    "human": "human/person/real/alive/live",
    "price": "price/quote/estimate/number/figure/total/cost",
    "extra": """
        parts/part/materials/tax/taxes/vat/labor/labour/travel/mileage/callout/fee/fees/tip/gratuity
        | supplies/disposal/permit/permits/shipping/delivery/fuel/gas/trip/surcharge/parking
        | call out
    """,
    "fee": """
        prepaid | (pay/paid/payment) ... (in advance | beforehand | ahead of time) | card on file
        | (if you cancel | no show/shows | cancellations
          | if you miss) ... (charge*/pay/owe/billed/lose)
        | (cards/card/credit) ... percent | percent ... (cards/card/credit)
        | deposit/prepay*/retainer | down payment | up front | upfront
        | (cancellation/cancelation/booking/reservation/cancel/late | no show) fee/charge/fees
        | fee/charge ... (if you cancel | for cancel*) | non refundable | nonrefundable
    """,
    "fine": "fine/good/okay/ok/alright/great/perfect/fair/acceptable/doable | all right",
    "helper": "can/could/would/will/do/does/did/is/are/was/were/have/has/should/shall/may",
    "opening": ". [and/so/but/okay/ok/well/um/uh/sorry/yes/yeah/sure/alright/wait/now/right]",
}

PHRASES = {
    Cue.HOLD: """
        hang/hold on | hang tight | please hold | hold please | . hold . | hold the line
        | (can/could/would/will) you [please] hold/wait | mind holding/waiting | on [a brief] hold
        | (one/1 | just a/one | give me/us a/one/# | wait a/one | hold a/one | gimme a/one)
          [quick] (<moment> | seconds/minutes) | . a <moment> | bear with me/us | stay on the line
        | (let me | lemme
          | <we_are> [just] going to) [just/go/quickly] [double] (check/look/see/ask)
        | (let me | lemme) [just] (pull/find/grab/verify | take/have a look) | please wait
        | . wait @end
        | (be right | <we_will> be right) back/with | stand by | <we_are> [just] checking
    """,
    Cue.TRANSFER: """
        put/putting/patch/patching you through | (transfer*/connect/connecting) (you | your call)
        | (pass/passing/hand/handing/send/sending/switch) you (over/on/to)
        | (let me | lemme | <we_will>) [go] get/grab/fetch/find
          (someone/somebody/him/her | the/my/our manager/boss/owner/supervisor/dispatcher/colleague)
        | put him/her/someone on | . transferring | get you (over/through) to
    """,
    Cue.GREETING: """
        . hello/hi/hey/howdy/hiya | . good morning/afternoon/evening | _ speaking . | . speaking .
        | how (can/may/could) <we> help/assist/direct | what can <we> (do for | help) you
        | . (can/may) <we> help you | youve reached | you have reached
        | @start (thanks | thank you) for calling _ | @start this is _ [_] (, | from/at/with/how)
    """,
    Cue.REPEAT: """
        (say/repeat) (that/it) (again | one more time) | say again | come again | repeat that/it
        | you repeat [yourself/please] . | please repeat | . repeat [please] . | pardon [me] .
        | @start [im] sorry ? | @start excuse me ? | . [sorry/wait/um/uh] what [now] . | . huh .
        | what was that [again] . | what did you [just] say | . one more time [please] .
        | (didnt/<cant> | did not) [quite] (catch/hear/get/understand) (that/you/it/what)
        | (youre | you are | you) (breaking/broke/cutting/cut) up/out | run that by me
        | i missed that
        | (slow down | speak up) | beg your pardon
    """,
    Cue.ASKS_IF_ROBOT: """
        (are you | is this/that/it
          | am i (talking/speaking) to/with) [just/really/even/like/actually]
          [a/an/some/one] [kind/sort/of] [of/those] [actual/real/live] (<robot> | <human>)
        | (youre | you are | you | this is) [not] [a/an] [real] <robot>/<human> (? | right | arent)
        | . [a/an] [real] <robot>/<human> ? | you sound like a/an <robot>
        | <human> or [a/an] <robot>
    """,
    Cue.ASKS_WHO: """
        (whos | who is) (this/that/calling/speaking/it) | who are you | who am i speaking/talking
        | who (do you work | are you calling) for | who did you say | on whose behalf
        | where are you calling from | what company | (say/state) your name and | who this is
    """,
    Cue.ASKS_NAME: """
        (what/which/whose) [last/first] name | <ask> <whose> [full/last/first] name/surname
        | . [<whose>] [full/last/first] name (? | please | for the) | . [<whose>] name and
        | (whos | who is) (it/this/that | the _) (for/under) | who should <we> (put/ask) | and name
        | spell (that/the/your/it)
    """,
    Cue.ASKS_ADDRESS: """
        (what/which) address/street | <ask> <whose>/an [full/street/service/home/exact] address
        | . [<whose>] address (? | please | for the) | and [<whose>] address | address and
        | where (are you/they | is it/that/he/she | is the _) [located/at/based] . | whereabouts
        | where (do/does) _ live
        | where (are/am/should/do/would) <we> [be] (go/going/come/coming/head*)
        | (wheres | where is) the (job/house/property/place) | <ask> <whose> (zip/postcode/location)
    """,
    Cue.ASKS_PHONE: """
        (what/which) [phone/callback/contact] number
        | <ask> <whose> [good/best] [phone/callback/contact/cell/mobile/telephone
          | call back] number
        | . [<whose>] [good/best] [phone/callback/contact | call back] number (? | please)
        | and [<whose>] [good/best] [phone/callback/contact] number
        | number (to | <we> can) reach/call
        | how (can/do/should) <we> (reach/contact | get hold of | get in touch)
    """,
    Cue.ASKS_JOB: """
        <what_is> (the [exact] (problem/issue/trouble/matter/job/reason) | wrong | going on)
        | what seems to be | <what_is> (this/it/that | the _) (about/regarding/for/concerning/doing)
        | what (do/does/did) _ (need/want) | what needs | what exactly | what (kind/type/sort) of
        | what (service/work/job) | what can <we> (do for | help) | why (youre | are you) calling
        | (describe | tell me [more] about) the | how many (people/guests/persons/in | of you)
        | for how many | how (big/large) is the/your party
    """,
    Cue.ASKS_WHEN: """
        when (would/do/does/did/can/could/should/is/are/were/works/suits/shall) | . [for/and] when ?
        | whens | (what/which) (day/days/date/time/times) | how soon
        | mornings/morning or afternoon*
        | (have/got) a [preferred/particular] (day/time/date) | preferred day/time/date
        | <what_is> <whose> (availability/schedule | good/best day/time)
    """,
    Cue.ASKS_BUDGET: """
        (<ask> | what kind of | have/got | is there) [<whose>] (budget/limit/maximum/max
          | price range)
        | (how much | what) ... (willing/looking/want/wanting/hoping/prepared/planning) to spend/pay
        | (how much | what) (can/will/would/could) _ (spend/pay/afford) | how high can
        | (what price/number/figure | how much) ... (in mind | thinking) | <what_is> the most
        | budget ?
    """,
    Cue.ASKS_CONSENT: """
        (does/would/will/do) (that/this/it/those/_) [still] (work/suit) | (that/it) work for you
        | (is/would/will) that/this/it [be] <fine> | (hows | how is/does/would) that
        | how about that
        | (sound/sounds) <fine> ? | does that sound | . <fine>/deal ? | <fine> with/for you ?
        | (shall/should/can) <we> [go ahead and] (book/schedule/put/reserve) | you want it/that
        | (want | would you like) [me/us] to (book/schedule/reserve/proceed/put | go ahead)
        | do we have a deal | what do you (think/say) | can you (do/make) that
    """,
    Cue.ASKS_IF_DONE: """
        anything else | (is/will) that [be] all/everything
    """,
    Cue.QUESTION: """
        ? | <opening> (whats/whos/wheres/whens/hows | what/who/where/why/how/which)
        | <opening> <helper> you/we/i/they/he/she/there | <opening> is/was/does/would that/it/this
        | (is/was) (that/this/it) (right/correct)
        | (what/who/where/when/how) <helper> you/it/that/the
        | do/did/are/would/could you (have/want/need/like/say/mean/sure) | isnt it
    """,
    Cue.AGREES: """
        . [oh/um/uh/well] (yes/yeah/yep/yup/sure/okay/ok/alright/fine/deal/absolutely/certainly)
        | . (definitely/agreed/correct | all right | of course) | no problem | why not .
        | <we> can/could [probably] (do/manage/match/accept/take | live with | go with) that/it/this
        | (that/it/this/#) (works | will/would work/do) | (thatll/itll) work/do | works for me/us
        | (<it_is> | sounds | thatll be | # is) (<fine> | right | a deal)
        | <we_will> (do/take) it/that
        | <we> can make (that/it) work | you got (it | a deal) | lets do it/that | fair enough
    """,
    Cue.REFUSES: """
        (says/said) no
        | . [oh/um/uh/well/sorry/yeah] (no/nope/nah) | no way | no can do | afraid not
        | not possible
        | <cant> [really] (do/go/accept/take/match/make/lower/drop/budge/come/work)
        | too low/little/cheap | (<dont>/wont/wouldnt | will not | not going to) work
        | (price/prices/rate/thats/its) [is/are] (firm/fixed/final) | not negotiable
        | non negotiable
        | (best/lowest) (<we> can/could | price/offer) | as low as <we> | take it or leave it
        | <dont> (negotiate/haggle | do/give discounts) | absolutely/certainly/definitely not
    """,
    Cue.OBJECTS: """
        (<dont> | not) (consent/agree/want) ... (recorded/recording/transcri*)
        | stop (recording/transcribing)
        | <dont> (record/transcribe) (me/us/this)
        | (<dont>/wont | not) (talk*/speak*/deal*) (to/with) [a/an] <bots>
        | <dont> (take/accept/do) (bookings/reservations/appointments) (from/with/by) [a/an] <bots>
        | (rather | prefer to) (talk/speak) (to/with) (_ directly/themselves
          | a [real] person/human)
    """,
    Cue.CANNOT_HELP: """
        walk in/ins only | <dont> take (reservations/bookings/appointments)
        | first come first served
        | wrong number | (out of | no longer in) business | closed (down/permanently | for good)
        | <we> (<dont> | no longer) (do/handle/offer/service/fix/repair/cover/serve/treat
          | work on) _
        | <cant> help [you] (. | with/there/sorry) | not something <we> do/offer/handle
        | not (taking/accepting) [on] [any] (new | more) _ | outside [of] our [service] area
        | <dont> (come/go) (out/to) (there/that/your)
        | (try/call/find) (someone/somebody/somewhere) else
        | <we_are> not a/an _ . | <cant> take (on | the/this/that job)
    """,
    Cue.NO_PRICE: """
        <cant> [really] (give/quote/offer/name/put) [you] [a/an/any/the] [exact/firm/fixed/final]
          <price>
        | <cant> [really] (quote/price/estimate) | <cant> [really] (say/tell/know) [you] (how much)
        | (<cant> | <dont>) [really] (say/tell/know) ... (until/till/without/before)
        | <dont> (give/do/have) [out] [a/any] [fixed/set/firm/exact] (<price>
          | prices/quotes/estimates)
        | <dont> (quote | know (the <price> | how much | what it))
        | no (fixed/set/flat) <price>/rate
        | depends/varies | (will/would/itll/itd) [all] depend/vary | (hard/impossible) to say/tell
        | (have/need/got) to (see/inspect/examine | look at | take a look [at]) [it/her/him | the _]
          (first/before | .)
        | time and materials | (quote/price) (it/you) (on site | after/once/when)
    """,
    Cue.EXTRA_CHARGE: """
        (plus | +) [the/a/an/any/our] [_] (<extra> | whatever/cost/charge/#) | on top
        | (is/are/be/cost/costs/thats/its/billed/charged) (extra/additional/separate/separately)
        | <extra> (extra/separate/separately) | # [dollars/bucks] (extra | more for) | surcharge
        | (extra/additional/separate/added) ([$] # | charge/charges/fee/fees/cost/costs)
        | (not/isnt/arent) included | (not | <dont>) (including/include/counting/cover) | excluding
        | (before/without) [the] tax/taxes/parts/materials | (labor/labour) only
        | (just/only) [for] [the] labor/labour | (theres | there is | theres also) a ... fee/charge
    """,
    Cue.ALL_INCLUSIVE: """
        all in . | # [dollars/bucks] all in | all inclusive
        | (all/everything/everythings) [is] included
        | <extra> [is/are] [all] included
        | (includes/including/covers/include) (everything | it all)
        | (includes/including/covers) [the/all] <extra> | out the door | flat rate/fee/price
        | no (extra/hidden/other/additional) _ | no extras/surprises
        | nothing (extra/else/more | on top)
        | with [the] <extra> ... total | <it_is> (everything | the total | the full/final price)
    """,
    Cue.FREE: """
        (<it_is> | itll be | theres) (free | no charge/cost) . | . (free | no charge) .
        | free of charge .
    """,
    Cue.FEE: "<fee>",
    Cue.MOVES_TIME: """
        (slot/time/spot) [just] (got/is/was | has been) [already] (taken/gone/filled)
        | double booked
        | (push/move/make) it/that ... (later/earlier) | (push/move) it/that back/up
    """,
    Cue.DATE_OPEN: """
        (<cant> | <dont> | not sure) [yet] [say/tell/know] [you] [yet] (which | what date/week)
        | (<cant> | <dont>) (give/have/promise/confirm/know) [you] a/an/the [exact/firm/specific]
          date
        | no [exact/firm/specific] date | date is [still] open | date to be | one of these
        | (confirm/call/text | let you know) [you] [with] the [exact] date
    """,
    Cue.CALL_BACK: """
        (take | leave) a message | (not/isnt) in (today | right now | at the moment)
        | @start [okay/ok] [,] (bye/goodbye) @end
        | (call/ring/phone/try) [me/us] (back/later | again later/tomorrow/in)
        | give me/us a call/ring
        | <cant> (wait/hold | stay on | keep holding/waiting | talk [right] now) | get back to me/us
        | <we> (have/need/got) to (go/run) . | gotta go/run
        | <dont> have (time to wait/hold | all day)
    """,
}

EXCEPTIONS = {
    Cue.HOLD: """
        <we>/ill/well [can/will/could] (hold/wait/hang) | <cant> (hold/hang/stay) on | hold on to
        | (put/keep/leave) me/us on hold | (let me) see (if i understand | you)
        | (slot/table/it/that/spot) on hold | (is/was) the _ [_] on hold
    """,
    Cue.GREETING: "(whos | who is | am i | are you) speaking | this is (a/an/the/not/fine/correct)",
    Cue.ASKS_IF_ROBOT: """
        (is it/that/this) ... (washing/machine) machine | is it [a/an] <robot>/live _
    """,
    Cue.CALL_BACK: """
        (no need | <dont> need/have) to (call/ring/phone) [me/us] back
        | (i/ill/well) leave a message
    """,
    Cue.OBJECTS: "(im/am | i am) not talking/speaking",
    Cue.ASKS_WHO: "(whos | who is) this/that/it for/under",
    Cue.ASKS_NAME: "(say/state) your name and why/the/reason | and <whose> name is",
    Cue.ASKS_ADDRESS: "(our/my/email) address | address is",
    Cue.ASKS_PHONE: "(our/my) [phone] number | number (is | of/on)",
    Cue.ASKS_JOB: "(what kind of) budget/price/time | (depends on | know/see) (what/whats)",
    Cue.ASKS_WHEN: "(know/say/tell/sure/confirm/depends) [you/on/yet] (what/which/when)",
    Cue.ASKS_CONSENT: "(dont/doesnt/not/we/i) [do] [not/_] work | will not work | would not work",
    Cue.QUESTION: "why not . | . what <we> (can/could/do) | . which is/means | . how about [$] #",
    Cue.AGREES: """
        (yeah/yes/okay/ok/well) [,] no . | (absolutely/certainly/definitely | of course) not
        | (not/dont/doubt) [think/sure] (that/it/#/thatll/thats/<we>) | . (okay/ok/alright/deal) ?
    """,
    Cue.REFUSES: """
        no (problem/problems/worries/trouble/extra/hidden/deposit/charge/fee/fees/need/rush/other)
        | no (additional/surprises/cancellation/sweat/doubt)
    """,
    Cue.CANNOT_HELP: """
        <dont> (do/offer/cover/handle/serve
          | work on) [any/a/the] (discount*/deals/estimates/quotes)
        | <dont> (do/offer/cover/handle/serve | work on) (that/it/this) (for/at/price/on/cheap*/low)
        | <dont> (do/offer/cover/serve
          | work on) (#/$/less/half/flat/fixed/free/prices/pricing/same)
        | <dont> (do/offer/cover/serve | work on) (monday*/tuesday*/wednesday*/thursday*/friday*)
        | <dont> (do/offer/cover/serve | work on) [the] (saturday*/sunday*/weekend*/holidays/night*)
        | <dont> (do/offer/cover/serve) [the] (morning*/afternoon*/evening*/tomorrow/today/exact)
        | <dont> (do/offer/cover/handle) [the] (<extra>
          | deposits/cash/checks/cards/payment*/financing)
        | <dont> do anything (under/below/for/before/after) | <cant> help [you] with/there the price
        | not (taking/accepting) ... (today/tomorrow/until/till | this week)
        | (<dont> | <cant>) ... [,] but [<we>]
        | <cant> take on (monday/tuesday/wednesday/thursday/friday)
    """,
    Cue.NO_PRICE: "(time/day/date) depends | depends on [the] (traffic/weather/schedule/day/time)",
    Cue.EXTRA_CHARGE: """
        (no/nothing/without/never) [any] (extra/additional/separate/added/surcharge | on top)
        | (<dont>/wont/isnt/not) (charge/cost/be/add) [any/anything/you] (extra/additional | on top)
        | on top of (the/that) (roof/fridge/unit/sink) | (theres | there is) a <fee>
    """,
    Cue.ALL_INCLUSIVE: """
        (not/isnt/arent/<dont>) [all] (including/include/included/cover/all/everything/a/the)
        | no flat | nothing else (available/open/until/that/this)
    """,
    Cue.FEE: """
        (no/without) [a/any/need] [for] [a] <fee>
        | (<dont>/wont/never) _ [a/any/to] [_] [a/anything] <fee>
        | <fee> (isnt | is not | not) (needed/required/necessary)
        | nothing [due] (up front | upfront)
        | (be/being/you) (up front | upfront) (with/about)
    """,
}
