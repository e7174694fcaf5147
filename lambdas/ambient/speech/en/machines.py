"""What English recordings say, and what a person says on picking up."""

from ambient.speech.machines import Sign

REPEATED = "yes yeah yep no okay ok right sure hello hi sorry wait hold hang on bye thanks um uh i"

RULES = {
    "we_are": "im/were | i am | we are",
    "cant": "cant/cannot | can not | (unable | not able | not available | unavailable) to",
    "tone": "tone/beep/signal",
    "mailbox": "mailbox/voicemail/inbox | (voice | voice mail | mail) box | voice mail",
    "staff": """
        agent*/representative*/operator*/associate*/advisor*/adviser*/specialist*/staff/lines
        | team [member/members] | member of [our/the] team/staff | customer service _
    """,
    "desk": """
        service/dispatch/parts/scheduling/reception/billing/sales/pharmacy/appointments/accounts
        | support/reservations/office | front desk | customer service
    """,
    "hello": "hello/hi/hey/hiya | good morning/afternoon/evening",
    "you_are": "youre | you are",
    "robot": """
        robot/robots/robocall*/robo/bot/bots/machine/computer/recording/ai/autodialer*
        | (automated/automatic/recorded/spam) (call*/system/dialer*/message)
    """,
    "human": """
        [a/an] [real/live/actual] (human [being/caller] | person .)
        | [a] (real/live) (person/caller)
    """,
    "no_robot": """
        <you_are> [really/indeed] <human> | (<you_are> not | you arent) [a/an] <robot>
        | (this/it | your call) (is not | isnt) [a/an] <robot>
    """,
    "asks_for_number": "leave [me/us] (your/a) [name [,] [and] [your]] [phone] number",
    "invites_message": """
        leave [me/us] [a/your] [brief/short/detailed/quick/voice] (message/voicemail)
        | (after/at/following) the [sound of the] <tone> | record your message
        | (hear/for) the <tone> | leave [me/us] your name [,] [and] [your] [phone] number ...
          (well/ill/will/someone) ... (back | return your)
        | please leave [me/us] your name | you know what to do | drop me/us a message
    """,
    "refuses_messages": """
        <mailbox> ... (is full | [thats] (not | hasnt) [yet] [been] (set up | setup/activated))
        | (not | hasnt) [yet] set up ... <mailbox>
        | (cannot/cant/doesnt/not/unable/dont) [to] (accept*/take/receive) [any] [new/more] [voice]
          messages
        | (do not | dont) leave [a] message/messages | no [more] (room/space) ... messages
        | messages ... not (checked/monitored) | memory [is] full
    """,
    "offers_help": """
        how (can/may/could) i (help/assist) | what can i do for you | . (can/may) i help [you] .
    """,
    "picks_up": """
        how (can/may/could) i (help/assist/direct) | how can we help | what can i (do for | help)
        | . (can/may) i help you | (this is | my name is | my names) _ [_] (. | speaking/here/how)
        | _ speaking (. | how) | @start speaking . | hello ? | hello [,/?/.] hello
        | (are you | you) still (there/with) | are you there | (anyone/anybody) there
        | can you hear me | im back | i am back | sorry (about/for) (that | the wait/hold)
        | sorry to (keep | have kept) you | who am i speaking | whos calling
        | (okay/ok/so/alright/right) [,] [so] [,] (i/ive) [just] [have]
          (checked/looked/found/spoke/talked/asked/pulled)
        | . i [just] (checked/spoke/talked) (with/to) | youre (speaking with | through to) _ .
    """,
}

PHRASES = {
    Sign.VOICEMAIL: """
        <invites_message> | (reached | this is | forwarded to | welcome to) ... <mailbox>
        | voice (messaging/message) (system/service) | answering machine/service .
        | <cant> (come/get) to the phone | <cant> (take/answer/get) [to] your call
        | (nobody/noone | no one) (is available to | can) (take/answer/come/get) ... call/phone
        | (person/party/subscriber/customer/number) ... (called/calling/dialed/dialled/reach)
          is (not available | unavailable | on the phone)
        | # is (not available | unavailable) . please | sorry (we/i) missed your call
        | away from (my/our/the) (desk/desks/phone/phones) | finished recording | <asks_for_number>
    """,
    Sign.NO_MESSAGES: """
        <refuses_messages> | (not | no longer) in service
        | (number/line) ... (has been | is) (disconnected/unallocated)
        | number ... (dialed/dialled/reached/called) has [been] changed
        | (person/subscriber/customer/phone/mobile) ... (called/calling) (is | may be)
          (switched off | turned off | out of (range/coverage) | not reachable | unreachable)
        | (<we_are> | is/are) closed (for/today/until) ... [.] [and] [we/well] [will]
          (reopen* | re open*)
        | number ... (not been | not) (recognized/recognised) | not a working number
        | call (cannot | can not | could not) be completed | all circuits are busy
        | not accepting calls at this time | check the number and (dial/try)
        | (<we_are> | office/offices/shop/store/clinic/practice is/are)
          (currently closed | now closed | closed now)
        | (reached/called/calling) ... (after hours | outside [of] [our] [_] [_] hours)
        | (call/try) [us] [back/again] (during/within) [our] [normal/regular]
          (business/opening/office) hours
    """,
    Sign.SCREENER: """
        screening (service/calls | this/my/their/your/his/her call/calls) | call screening/screen
        | (say/state/record) your name [,] and [the/your] (why/reason/purpose)
        | (say/state) (who you are | whos calling) and why | see if this person is available
        | (google | bixby) (assistant | text call | voice) ... (calling/call/connect/name)
        | calling assistant | call assist by | (convert/turn) your (voice/speech) (into/to) text
        | (state/say/record) your name (after/at) the <tone> | get a (copy/transcript) of this conv*
        | (call/calls) ... (is/are) [being] (screened/filtered) | (screens/filters) [all/its] calls
        | (announce/identify) yourself (after/at) the <tone>
        | (say/state/record) your name [,] [and] [then] press
    """,
    Sign.CHALLENGE: """
        (prove/verify/confirm/show/demonstrate/certify/ensure | make sure) [to me/us] [that]
          (<no_robot> | <you_are> a person)
        | (if/that) <no_robot> | if <you_are> [a/an] <robot> [,] [please] (hang/press/disconnect)
        | if this is (a/an) <robot> | (say/repeat) [,] (im | i am) (<human> | not a <robot>)
        | are you (<human> | [a/an] <robot>) [?] [if so/yes/not] [,] [please] (press/dial/enter)
        | (humans | (human/real/live) (callers/people)) [,] [should/may] [please] (press/dial/enter)
        | (human/robot/robocall/spam) (verification/check/test/challenge/blocker/filter) | captcha
        | (robocalls | automated calls) (are | will be) (blocked/screened/filtered)
        | (this (number/line/phone) | we) ... (block*/protected/screen*/filter*) ...
          (robocall* | robo call* | (automated/spam) call*)
        | (to (prevent/reduce/avoid/deter) | due to | because of) ...
          (robocall* | robo call* | (automated/spam) call*)
    """,
    Sign.QUEUE: """
        (next/first) available <staff> | your call is [very] important | we value your call
        | (you are | youre) [currently/now] (caller [number] _ | number _ in (line | the queue))
        | (you are | youre) [currently/now] [the] (next/first/second/third/#) [caller] in
          (line | [the] queue)
        | (position/place) in [the] (queue/line)
        | (callers/calls/people/customers/person) (ahead | in front) of you
        | (estimated/expected/current/approximate) (wait/hold/waiting) | in a queue
        | all [of] our <staff> are [currently/still] (busy/assisting/helping/engaged/serving/with)
        | (<staff>/everyone/everybody/we) are/is [currently] (assisting/helping/serving) other
        | your [current] wait [time] (is | will be) | please (dont | do not) hang up
        | (<staff>/someone | we) will (answer | pick up | take your call) (shortly/soon/as)
        | (high/higher/heavy) [than normal/usual] (call volume* | volume of calls)
        | longer than (normal/usual) wait | (answered/taken) in the order
        | continue/continuing to hold
        | call will be answered
        | (<staff>/someone will | we will | well) be with you (shortly/momentarily/soon/as)
        | (stay/remain) on the line [,] (while i try | and ... will (be/assist/answer))
        | (thanks | thank you) . please (stay/remain) on the line
        | while (i/we) try to connect you
        | (hold/wait) while (we (connect/transfer/put) | your call is)
        | your call is being transferred
        | . did you know | (visit | check out) (our website | us online/at/on) | ask [us] about our
        | (follow/like/find) us on (facebook/instagram/twitter/social) | download our [_] app
        | for a limited time | sign up (for our | today) | proudly serv*
        | we appreciate your patience
    """,
    Sign.ANNOUNCEMENT: """
        (call/calls/conversation) (may/might/will/is/are/can) [be/being] (recorded/monitored)
        | (recorded/monitored) for (quality/training) | (quality/training) [assurance] purposes
        | listen (carefully/closely) [,] (as/to/because/our) | (options/menu) (have/has) [_] changed
        | (if this is | if you are having | in case of) a/an [medical | life threatening] emergency
          ... (hang up | dial/call #/nine)
        | hang up and (dial/call) (911/999/112/9/nine) | if you know (your partys | the) extension
        | (choose/select) (from | one of) the following
    """,
    Sign.INVALID_CHOICE: """
        (not/isnt) a valid (option/selection/entry/choice/extension/response/key)
        | (invalid/incorrect/unrecognized) (option/selection/entry/choice/extension/response/input)
        | (option/selection/entry/choice/extension) ... (invalid | (not/isnt) valid/recogni*)
        | (didnt | did/have not | havent) (get/receive*/recogni*/understand/hear/detect)
          (your/a/any/that) (selection/entry/response/input/choice/option)
        | no (selection/input/entry/response) [was] (made/received/detected)
        | make (a valid | another) selection | (try/make/enter) your (selection/entry/choice) again
    """,
    Sign.ASKS_REASON: """
        in a few words | in a [short] (sentence/phrase) [,] (tell/describe/what/please)
        | (briefly | please) (describe/state/say | tell me/us) (the reason | why youre/you) ...
          call*
        | . (describe/state | tell me/us) the reason for your call | you can say things like
        | (understand | speak in) (full/complete) sentences | (speak/talk) naturally
        | (virtual/automated/digital) (assistant/agent/system) [.] ...
          (how can i | what can i | tell me)
    """,
    Sign.MUSIC: """
        , baby @end | la [,] la | na [,] na [,] na | (oh/ooh/yeah) [,] baby
        | baby [,] baby | ooh [,] ooh
        | (whoa/woah) [,] oh | doo [,] doo | da [,] da [,] da | sha la | @start music @end
        | @start [oh/ooh] [,] yeah yeah yeah [yeah] [yeah] @end
        | (hold/love/kiss) me (tight/tonight)
        | i love you | my (heart/darling) (is/will/beats/tonight)
        | (dance/dancing) (all | the) night
    """,
    Sign.PERSON: """
        <picks_up> | @start [yes/yeah/um/uh/oh] [,] <hello> [there] [?] @end
        | (thanks | thank you [so/very much]) for waiting | thanks [so much] for holding
        | @start [<hello>] [,] <desk> [desk/department] [,] [_] [?] @end
        | . [<hello>] this is _ [_] (from/at/with/in) | . [its] _ here (@end | , | how/what)
        | <hello> [,] this is _
    """,
}

EXCEPTIONS = {
    Sign.VOICEMAIL: """
        (like/want/wanna/care/rather/prefer/wish) [me] [to] leave
        | (can/could/shall/should/may) i leave
        | (i/ill/id) [can/could/will] leave | (he/she/hes/shes) [is] away from
        | (was | we were) away from
        | (did/could/can/would) you leave
        | you (can/could) leave ... with me | to leave ... (press/dial/say) | press _ to leave
        | (he/she/hes/shes) [is] (<cant> | away) | (put/send/transfer) you ... <mailbox>
        | (line/hold/holding) [,] or [you can/may] leave [_] [_] message [after/at the <tone>]
        | (you/she/he) (left | got) ... <mailbox> | your name (after/at) the <tone>
    """,
    Sign.NO_MESSAGES: """
        (van/truck/elevator/lift/machine/unit/bus/pool/it/its) [is] (not | no longer) in service
        | not in service (area/range) | i (cant/cannot/dont) take messages
        | closed ... (but (i/we) can | (on/for) (monday*/saturday*/sunday*/weekends/lunch) but)
    """,
    Sign.QUEUE: """
        (you [can/could/should] | [have/need] to) [also/just] (visit/check)
        | did you know (that/it) .
        | did you know (your/the/he/she/what/which/when/who/about) | can you please (stay/remain)
        | (stay/remain) on the line [,] (while i (check/look/ask/get/find) | ill/let | for a)
        | ahead of you (on/for/today/tomorrow/that/this)
        | wait [time] (is | will be) ... (days/weeks)
        | (you/to/can) ask [us] about our | busy (on/until/tomorrow/next/that/then)
    """,
    Sign.CHALLENGE: "(i/ill/id) [cant/dont] [care/know/wonder*/mind/ask*] if <you_are>",
    Sign.PERSON: """
        this is [just/really] (a/an/the/not/it/for/what/how/why/in/on/at/your/our/my/all/very/so)
        | this is [just/really] (fine/correct/right/good/great/true/important/urgent/ridiculous)
        | this is (going/about/only/too/perfect/available/okay/ok/wrong/it/one/final/#)
        | (generally/strictly/roughly/technically/spanish/english/for) speaking
        | (im/its/is/are/not/were/right/over/in/out/come/up/down/from/click/be/stay/wait) here
        | <desk> [,] (is/fee/charge/call/included/extra/only/too/please/#/hours/closed)
        | <desk> [,] (zero/one/two/three/four/five/six/seven/eight/nine)
        | im back (on/in/at/tomorrow/next)
    """,
}
