"""Everything that an English reply to a read-back may be made of. A word outside it does not book.

`@total`, `@day`, `@time` and `@service` stand for exact echoes of the terms, and `@mention` for the
name or one word of the service. `@business` is the business's own name. Numbers are in digits.
"""

RULES = {
    "it": """
        that/this/it/everything [all] | all [of] that/this/it | these/those [all]
        | that/this 1 | [all [of]] [the/that/those/these/your] <details> [you have/gave/read]
        | everything you have/said | <booking>
    """,
    "details": """
        details/detail/information/info/data/arrangements/choice/option/plan | time and date
        | date and time
    """,
    "it_is": "thats/its/everythings/alls | <it> is/are | all is/are",
    "it_will": "thatll/itll/thatd/itd | <it> will/would",
    "we": "i/we",
    "we_are": "im/were | i am | we are",
    "we_will": "ill/well | <we> will",
    "we_have": "ive/weve [got] | <we> have [got] | <we> got",
    "you_are": "youre | you are | you guys are | yall are",
    "you_have": "youve got/gotten | you got/have | you have got",
    "very": """
        very/really/absolutely/exactly/perfectly/totally/completely/entirely/definitely/certainly
        | just/all/quite/indeed/super/both/precisely/so/truly/now | 100 percent/%
    """,
    "right": """
        right/correct/accurate/true/exact/precise/valid/confirmed/agreed | spot/dead/bang on
        | in order | on point/target
    """,
    "good": """
        good/great/fine/perfect/excellent/wonderful/fantastic/terrific/awesome/amazing/lovely/cool
        | brilliant/ideal/nice/splendid/superb/fabulous/beautiful/delightful/flawless/acceptable
        | okay/ok/alright/super/suitable/marvelous/marvellous/neat/grand/outstanding/stellar
        | convenient/agreeable/satisfactory/swell/dandy/peachy/fab/exceptional/phenomenal
        | all right
    """,
    "for_us": "for/with/by/to me/us [too | as well] | on my/our end/side | here",
    "well": "[<very>] (well/fine/great/good/perfect/perfectly/nicely/wonderfully/okay/ok)",
    "works": "works/work [out] [<well>] [<for_us>] [<well>] | suits/fits [for] [me/us] [<well>]",
    "sounds": "sounds/sound/looks/look | is sounding/looking",
    "booking": """
        the/that/this/your/my/those (booking/reservation/appointment/order/job/table/slot/visit
        | ticket/tickets/purchase/rental/request/transaction/change/changes/seats/room) [process]
    """,
    "that": """
        it/that/this/them [all] | all [of] that/this/it | everything | <booking> | the same
        | [all] [of] the/that/those/these <details> | all | booking
    """,
    "booked": """
        booked [in] | scheduled/confirmed/reserved/set/done/settled/sorted/approved/accepted
        | locked in | on/in the/our/my books/book/schedule/calendar/diary/system | good to go
    """,
    "book": """
        book/confirm/reserve/schedule/do/finalize/arrange/process/order/purchase <that>
        | book/reserve | do so
        | make/complete/place (<booking> | it) | make it so/happen | set it/that up
    """,
    "proceed": """
        proceed/continue [further/ahead] [with <that>] | just do it/that
        | go/move forward [with <that>]
        | confirm with <that> | go through/on with <that> | get it/that done
        | go ahead [with <that>] | carry on | go for it
        | <book>
        | lock it/that in | proceed as (planned | it is)
    """,
    "wish": """
        <we> (said/quoted/agreed/have/want/wanted/need/needed/meant/requested | would like)
        | ive/weve got [here/down] | <we> have got/down/here | <we> asked for | <we> had in mind
        | id like
        | (<we> was/were | <we_are>) (looking/asking for | trying/hoping | after)
        | <we> asked/wish/ordered/prefer/like/chose/picked/expected/intended | <we> told you
    """,
    # Urging Ambient on. With no object but "it", none of these can change the terms.
    "urge": """
        (add/save/run/send/buy/get/submit/take/verify | go with) it/that/them | start/play [it/that]
        | put it/that through/in/down | get [me/us] <that> | buy [me/us] <that>
    """,
    "client": "you/him/her/them/ya | you all/both/guys | yall | @mention",
    "when": "[for/on] @day [[,] @time] | [for] @time",
    "they_will": "<we_will> | hell/shell/theyll",
    "term": "@day/@time/@total/@service",
    "extras": "[the] parts/labor/labour/tax/taxes/materials [and parts/labor/labour/tax]",
}

YES = """
    (<it_is> | <it_will> be) [<very>] <right>/<good> to (<proceed> | hear/go) | sure enough
    | <we> (want/need | would like) [you] to <proceed> | id like [you] to <proceed>
    | <we> certainly/sure/definitely/absolutely do/did/will/would/am/are
    | you sure/certainly did/do/have
    | <it> (fits | will fit) the bill | <it> (does | will do) the trick/job
    | you have my approval to <proceed>
    | <it> (meets/suits/fits/matches | will meet/suit/fit)
      my/our needs/requirements/plans/schedule/notes
    | <it> (is/was | has been) (made/done/noted/taken/entered) (correctly/right/perfectly)
    | thatll do
    | (<we> | you) (have/got | have got) (it/that/everything
      | the <details>) exactly/perfectly/correctly
    | <we> (have/see) no (objection/objections/changes/corrections/issues) | that it is | so it is
    | <we_are> [<very>] satisfied/pleased/comfortable/alright with <that>
    | <we> find <that> <right>/<good>
    | yes/yeah/yep/yup/yea/yah/ya/yeh/aye/yessir/yeppers/affirmative/si
    | correctamundo/righto/bingo/roger
    | right o | roger/copy that | yes siree | sure [thing] | for sure | of course | by all means
    | absolutely/definitely/certainly/exactly/precisely/indeed/totally/gladly/perfectly
    | most definitely/certainly | 100 percent/% | 10 [-] 4 | without a doubt | no doubt [about it]
    | you bet/betcha | [<it_is> a] deal | [<it_is> a] done deal | <it_is> a [definite/big] yes
    | (<it_will> be) [a] yes | <it_is> a go/fact/date/plan | <it_is> affirmative

    | [<very>] <right> | <very> <good> [<for_us>] | <good> <for_us>
    | (<it_is> | <it_will> [all] be | yes is) [<very>] [<very>] <right>/<good> [<for_us>] [now]
    | <it> [<very>] <right>/<good> [<for_us>] | is [<very>] <good> <for_us> | <right> now
    | <it_is> [all] the right/correct (<details> | 1) | <it_is> just the ticket/thing
    | [<it>/thats] <sounds> [<very>] [<very>] <right>/<good> [<for_us>]
    | [<it>] <sounds> like (a [<good>] plan/deal/winner | <it_will> work | <you_have> <that>)
    | <it>/thats [<very>] <works> | works [<well>] <for_us> | works <well>
    | suits [for] me/us [<well>]
    | <it> <works> [<very>] <good> | <it_is> well
    | <it_will> [<very>] (work [out] [<well>] [<for_us>] | do [<well>/it] | suit me/us [<well>])
    | <it> (checks out | (takes care of | covers) it) | <it> matches [what <we> have/said]
    | that/it does work/it
    | <it_is> [<very>] it | <it_is> the 1/plan/ticket/deal | <it_is> how it is
    | <it_is> [<very>] (what | the 1) <wish> [to do/book/have/get/see/hear | you to do] [now]
    | (<it_will> be) it | [<very>] as <we> said/asked/requested/instructed/wanted | <very> the same
    | [<very>] what <we> said/wanted | [<it_is>] right on [the money/nose/button/mark]
    | it/that [sure/surely/certainly/definitely] is | it/that [sure/certainly] does | sure is/does
    | <you_are> [<very>] right/correct | you nailed it | nailed it | [you] hit the nail on the head
    | <you_have> <that> [[<very>] right/correct/down | figured out]
    | you didnt miss (a thing | anything)
    | you heard/understood [me/that/it] right/correctly/perfectly | there you go

    | <we> [can/do/hereby] confirm/agree/accept/approve [[of/to/with] <that>]
    | (id like | <we> would like | <we_are> happy) to (confirm | <book>)
    | <we_are> [<very>] (fine/good/okay/ok/happy/cool/down with <that> | agreed | in agreement)
    | (were | we are) [all] (good/set/on/confirmed | good to go)
    | <we> can [definitely/certainly/absolutely] do <that> | <we> sure can/do/will | can/will do
    | [<we_are>] confirming [<that>] | <we_are> [<very>] sure/certain/positive [of/about it/that]
    | <we> like/love (it/that | the sound of it/that) | <we_have> a deal
    | <you_have> [yourself] a deal
    | you have my approval/confirmation/word | permission/approval granted | consider it done/booked

    | <booked> | all set/confirmed/done
    | (<you_are> | <it_is> | <booking> (is | has been) | @mention is) [all/now] <booked>
    | (<you_are> | @mention is) [all] (good | on/down/in <when>)
    | (<we_have> | got) <client>/it/that [all] (down/in/booked/scheduled/set/confirmed | <booked>)
    | (<we_have> | got) <client> (<when> | for @service)
    | (<we_will> | ive/weve | <we> have | <we> just) (put/get/book/booked/mark/marked/write/written)
      <client>/it/that (down/in | <booked>)
    | (ive/weve | <we> have | <we> just) verified/checked <that>
    | (ive/weve | <we> have | <we> just) booked/scheduled/confirmed/reserved <client>/<that>
    | <we_will> (book/schedule <client>/<that> | do it/that | take it | take care of it/that)
    | <we_will> be (there/out/over/by | expecting <client>) [then]
    | <we_will> have (someone/somebody | a tech/technician) there/out [then]
    | [<we_will>] see <client> [there] then | [<we_will>] see <client> there
    | [you can/may [now] | lets | go ahead and] <proceed> [now] [for me/us] | please do | confirm
    | [<it_is>] confirmed/okay/ok/good/fine to proceed [now]
"""

# Agreement on its own, but a brush-off when all that follows is a goodbye: "Okay, bye."
OKAY = "<good> | okey dokey | okie dokie | okeydokey | very well | sweet | fair enough"

ECHO = """
    [<it_is> | <it_will> be | for/at] @total [total/even/flat | in total | all in | altogether]
    | [the/your] total/price (is/of | will be | comes to) @total | [a] total [of] @total
    | [<it_is> | <it_will> be] <when> | [<it_is>] [for/to] @service | <term> it is
    | <term> (<works> | (is/s | <sounds> | will be) [<very>] <good> [<for_us>] | will work)
    | [<we_will>] (see/expect <client> | be there/out/over/by | come [by/out/over]) <when>
    | <we> can (do/come/make | be there) (<when> | @total) | <we_are> on <when>
    | [<we>] look/looking forward to seeing <client> <when>
"""

# Says nothing against the terms, and nothing for all of them.
COURTESY = """
    that time/date/day/price (<works> | will work [<for_us>]
      | is [<very>] <good>/<right> [<for_us>])
    | [<we>] [really/greatly] appreciate (it/that | [all] the/your help/assistance) | right away
    | <good> to hear/know | <it_is> [a] <good> (choice/idea/news/plan) | you have been very helpful
    | <we_are> [so/really] looking forward to it  | you rock
    | all booked | (im | i am) [all] good/set | [the/your] confirmation number is #
    | <they_will> (text/send/email/give) [<client>] a (reminder/confirmation) [text/email]
    | <they_will> call/text [<client>] (ahead | when (<we_are>
      | hes/shes/theyre) on the/our/my/his way)
    | [<we_will>] see @mention [then] | tell @mention
    | (thanks/thx | thank you/u | many thanks) [so/very much | a lot/ton/bunch/1000000
      | again/kindly]
      [for (that/this/everything/confirming/booking |
      [all] [the/your/you] [kind] help/booking/business/order/assistance/time/confirmation)]
    | please | cheers | [<we>] appreciate it/that/you | [<we>] appreciate the/your business/help
    | much appreciated | youre [very] welcome | you are [very] welcome | my/our pleasure | anytime
    | [<it_is>] (no | not a) problem/problems/worries/trouble/sweat/prob [at all] [here]
    | [<we_are>] happy/glad to help | sir/maam/madam/mam/dear/hon/honey/buddy/man/boss/mate/dude
    | my friend | uh huh | mm/mmm/um hmm/hm | mhm/mhmm/mmhmm/mmhm/uhhuh | gotcha | got it/that
    | understood/noted | i see | then | <it_is> all [<we> need/needed] | <it_is> everything
    | [for/under] @mention | under the name [of] @mention | <term> is [<very>] right/correct
    | <it> seems/seem [<very>] <good> [<for_us>] | <it_is> [much] better
    | <we> do/will/would/am/are/can
    | <we> (want/need | would like/love) (it/that/this | the same) [very much]
    | id like/love it/that
    | [you can/may | go ahead and] <urge> [now] [for me/us]
    | [<it>] <sounds> [much] better | <it> fits [into/in] my/our schedule [<well>]
    | finally/whew/phew/wow
    | [<we>] cant wait [to go] | you did/do/have | to a t/tee | <you_are> [<very>] <good>/helpful
    | <we_are> [so/very/really] excited/glad/pleased/happy/satisfied
    | <good> job/work/going | well done | <you_are> the best
    | [<it_is>] very/most kind/helpful [of you]
    | as agreed/discussed/quoted/requested/planned | like/as <we>/you said

    | [with] no (extra/hidden/other/additional/added fees/fee/charges/charge/costs/cost)
    | no surprises/extras/changes/catch/corrections | nothing extra/hidden | no more no less
    | nothing [else/more] to add/change/correct/pay | not a penny/cent/dollar/dime more
    | [<it_is>] all in/inclusive/included | [<it_is>] (the total/price | the full/final price)
    | (everything/everythings | <extras>) [is/are] included | including (everything | <extras>)
    | that/it includes/covers (everything | it [all] | <extras>) | out the door
"""

FAREWELL = """
    stay safe/warm/dry/cool | drive safe/safely | enjoy [the rest of] your day/week/weekend/evening
    | [you] have a good/great rest of [the/your] day/week | happy holidays | talk to you later
    | [good] bye | goodbye | buh bye | bye [for] now | take care [now] | take it easy | you too
    | you as well | same to you | likewise | [<we_will>] see you/ya [soon/later]
    | talk [to you] soon
    | [you] have a good/great/nice/wonderful/lovely (day/1/evening/night/weekend/afternoon)
    | (thanks | thank you) [so/very much] for (calling/choosing/using [us/@business]
      | the/your call)
    | [<we>] look/looking forward to (it | seeing <client> [then])
"""

FILLER = "um/uh/umm/uhh/er/erm/ah/oh/mm/mmm"

# These promise more words, so a reply cannot end on one.
LINK = "and | so | well | now | again | oh well"

# After an echo, these ask for agreement as often as they give it: "Tuesday at ten, right".
TAGS = ("right", "correct", "yeah", "yes", "okay", "ok")
