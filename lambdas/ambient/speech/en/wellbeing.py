"""How people say in English that they are well or unwell."""

from ambient.speech.wellbeing import Denial, Flag, Reply

LINKS = "or nor"

RULES = {
    "i_am": "im | i am | i feel | im feeling | ive been | i have been | feeling",
    "cant": "cant/cannot/couldnt | can/could not | (can/could) (hardly/barely) | unable to",
    "trouble": "trouble/difficulty/problem/problems/bother/struggle/struggling/hard/difficult",
    "limb": "arm/leg/hand/face/mouth/side/lip",
    "fine": """
        fine/alright/okay/ok/good/great/grand/well/normal/lovely/wonderful/marvellous/splendid/clear
        | all right | right as rain | fit as a fiddle | sharp as (a tack | ever) | clear as a bell
        | steady [as a rock] [on my feet] | clear headed
    """,
    "very": "perfectly/quite/very/just/absolutely/really/doing/all/completely/totally",
}

SYMPTOMS = {
    Flag.DIZZY: """
        dizz*/giddy/giddiness/woozy/wobbl*/unsteady/lightheaded*/vertigo/faint/fainted/fainting/swimmy
        | light headed | (head/room/everything) ... (spin*/spun/swim*/swam/round) | funny turn
        | (passed/blacked/pass/passing) out | off balance | (lose/losing/lost) my balance
        | (shaky/weak/funny/tottery) (on my (feet/legs/pins) | when i (stand/get/stood/got))
        | (hold/holding/grab/hang) (on to | onto) the | legs ... jelly | seeing (stars/spots)
        | not [very/too/so/that] steady | (came/come/went/go) over [all] (funny/queer/peculiar)
    """,
    Flag.CONFUSED: """
        confus*/muddle*/disorient*/foggy/fuzzy/befuddled/bewildered/hazy/dazed | mixed up | in a fog
        | <cant> [seem to] (think/concentrate) (straight/clearly/properly | .)
        | (dont know | not sure | <cant> remember | forget/forgot)
          (where i am | what day | if ive | who)
        | what day is it | where am i | (keep/kept) (forgetting | losing track)
        | not [quite] with it
        | head ... (cotton/woolly/wooly)
    """,
    Flag.BREATHING: """
        breathless*/wheez*/winded/gasping/panting/puffed/puffing
        | (short/shortness/out) of (breath/puff)
        | <cant> [seem to] [really/quite] (breathe | (catch/get) my breath | get [enough/any] air)
        | <trouble> [with] [my/to] (breathing/breathe/breath) | catch my breath
        | (breathing/breath/breathings) [is/gets] [a] [bit/little/touch]
          (hard*/heavy/difficult/short/labored/laboured/shallow/tight/bad/worse | not/isnt)
    """,
    Flag.NOT_SWEATING: """
        (stopped/quit) (sweating/perspiring) | (not/no/isnt/havent/dont/cant/hardly/barely)
          [been/even/really/longer | seem to [be]] (sweat/sweating/sweated/perspir*)
        | skin ... dry | dry skin | hot and dry | bone dry | dry as a bone
        | (sweat/sweating) [has] stopped
    """,
    Flag.CHEST_PAIN: """
        chest (pain/pains/ache/tightness) | (chest/chests) ... (hurt*/tight/ache*/aching/heavy/sore)
        | (pain/pains/tight*/pressure/ache/twinge*/weight/heaviness/squeez*/band) ...
          (in/on/across/around/round) (my/the) chest
        | heart attack | palpitations/angina
        | (heart/hearts) ... (racing/pounding/flutter*/thumping)
    """,
    Flag.FALL: """
        fell/fallen/tumble/tumbled/collapsed/slipped/tripped/toppled
        | a [little/small/bad] (fall/spill)
        | (im/am/lying/been/up/stuck/still) [down] on the (floor/ground) | <cant> get [back] up
        | (hit/bumped/banged) my head | legs gave (way/out) | keep falling
    """,
    Flag.STROKE: """
        a [mini] stroke | slur* | <limb> ... (numb/droop*/tingl*/dead/limp/weak/lopsided)
        | (numb*/weak*/tingl*) (in/on/down) (my/one/the) [left/right] <limb>
        | <cant> (lift/move/feel/raise) my [left/right] <limb> | words ... (wrong/jumbled/funny)
        | words (wont/arent/dont) (come/coming)
        | <cant> (get my words | speak properly | see properly)
        | seeing double | (vision/sight/eyes) ... (blurr*/funny)
    """,
    Flag.NEEDS_HELP: """
        help me | . help [please] . | (need/want/get/send) [some] help | please help
        | ambulance/paramedic*/911/999 | nine one one
        | (need/call/get/want/send) [me] (a/the/my) doctor
        | (feel/feeling/felt/im/am) [very/so/really/quite/rather/pretty | a bit/little]
          (ill/unwell/sick/awful/terrible/dreadful/poorly/weak/rotten/nauseous/queasy)
        | (dont feel | not feeling | im not | i am not) [very/too/so/at/that] [all]
          (well/good/right/great/myself/okay/ok/fine/alright)
        | vomit* | (throwing/threw/thrown) up | burning up | (no | out of) (water/power/electricity)
        | nothing to drink | (havent/not) (had/got) (anything to drink | any water | a drink)
        | (havent/not) (drunk/eaten) | (water/power/electricity) [is | has been] (off/out/cut)
        | <cant> (keep anything down | get out of bed | stand up | get to the (tap/kitchen/sink))
        | (ac/fan/conditioner/conditioning) ... (broke*/died | (not/stopped/isnt) working)
        | (bad/terrible/splitting/pounding/awful) headache
    """,
}

DENIALS = {
    Denial.BEFORE: """
        (not/never/havent/hasnt/dont/didnt/wasnt/isnt/arent/without/nor/neither)
          [been/felt/feel/feeling/had/have/having/got/get] [feeling/having]
          [any/a/an/remotely | at all | in the least | the least bit | one bit | a bit]
        | no [sign/signs of] | (dont/not) (need/call/want/send) [for] [an/a/any]
    """,
    Denial.VOID: """
        (fell/fallen/falling) (asleep | in love | behind/through) | slipped my mind | in the fall
        | faint (smell/noise/sound/line) | (youre/sound/voice) [is] [very | a bit/little] faint
        | stroke of | (comes/coming/came) [in/round/over] to help me
        | (fell/fall/stroke) ... years ago
        | (chest | heart) [is/feels] not (hurt*/tight/sore/racing) | chest (doesnt/isnt) _
        | (breathing/breath) [is] (not/isnt) a problem
    """,
}

REPLIES = {
    Reply.YES: """
        . [oh/well/um/uh] (yes/yeah/yep/yup/aye) | uh huh | . i (have/am/do/did/was) .
        | i (think/suppose/guess) so
        | a (little/bit/touch/tad) | (little/wee) bit
        | slightly/somewhat/sometimes/occasionally/earlier
        | now and (then/again) | on and off | off and on | once or twice | at times | (kind/sort) of
        | not
          (much/very/too/so/that/terribly/especially/particularly/badly/often/always/now/anymore)
        | not (right now | at the moment | any more) | (no | not any) (more/worse) than | as usual
        | (only/just) (when/if/once/after | for a | this morning | the usual) | comes and goes
        | nothing (serious/much/major | to worry | i cant) | afraid so | (it/that) (passed/passes)
    """,
    Reply.NO: """
        no/nope/nah/never/neither
        | not (at all | a bit | one bit | in the (least/slightest) | today/me/once)
        | [no] i (havent | have not | dont | do not | am not) | im not .
        | none [at all | whatsoever]
        | (certainly/definitely/absolutely | of course) not | nothing (like that | of the sort/kind)
        | no (trouble/problem/problems) [at all]
    """,
    Reply.WELL: """
        <i_am> [<very>] [<very>] <fine> | <very> <fine> | fine/grand | right as rain
        | [my] (breathing/breathings/head/heads/mind/minds/everything/everythings/its/all) [is]
          [<very>] <fine>
        | never [felt/been] better
    """,
    Reply.SWEATS: """
        [<i_am>] [still] (sweating/perspiring/sweaty/dripping)
          [plenty/buckets/away/normally/fine/lots | a lot/little/bit | like a _ | as usual]
    """,
    Reply.NEEDS_NOTHING: """
        nothing [at all | i need] | not a thing | [i] (dont | do not) need (anything | a thing)
        | (ive [got] | i have [got]) (everything/all/plenty) [i need] | [im] all set
        | i dont think so | not (right now | at the moment) | [i] cant think of anything
    """,
    Reply.COURTESY: """
        oh/um/uh/ah/dear/love/honey/today/thanks/and/goodness/heavens/i/im/ive/my | . well ,
        | thank you [very much] | for (asking/calling/checking) | at all | i am/have
        | (thats | youre) [very] (kind/sweet) [of you] | dont [you] worry [about me]
    """,
}
