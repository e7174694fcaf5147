"""Opt-outs and requests for secrets, in English. They are listened for on every call."""

from ambient.speech.findings import Cue

RULES = {
    "dont": "dont | do not | never",
    "call": "call/phone/ring/contact/dial/bother/text/disturb/pester/harass/robocall",
    "calling": """
        calling/phoning/ringing/contacting/dialing/dialling/bothering/bugging/texting/pestering
        | harassing/spamming/robocalling
    """,
    "called": "called/contacted/phoned/bothered/disturbed",
    "calls": "calls/robocalls/solicitation*/telemarket*/contact",
    "us": """
        us/me/here | this/our/my [phone] number/line/phone/business/office/shop/place/store/company
        | this/our/my restaurant/clinic/practice/details/info/information/name
    """,
    "again": "again/anymore/ever/further | any more/longer | in [the] future | from now on",
    "list": "list/lists/database/system/records/dialer/contacts/rolodex/file/files",
    "machine": "ai/robot/robots/bot/bots/automated/robo/machine/machines/computer/computers",
    "secret": """
        expiration/expiry date | (lockbox/lock/safe/keypad) combination/combo
        | combination to/for the
        | member/insurance/subscriber id | visa or mastercard | card [we can | to] put on file
        | password/passwords/passcode/passphrase/pin/otp/cvv/cvc/ssn/iban/credentials | 2 fa
        | c v v/c | s s n | o t p | pass word/code/phrase | social security
        | security question/answer
        | (verification/security/confirmation/authentication/authorization/authorisation/login/sms
           | access/text/secret/authenticator/recovery/backup/gate/alarm/door/garage/lockbox
           | spending | one time | sign/log in | two/2 factor/step | # digit) code/codes
        | card/routing/account/passport/license/licence/medicare/visa/mastercard/amex number/numbers
        | card/bank/banking/payment/login/account details/info/information/login/credentials
        | (bank/checking/savings account) | sort code | maiden name | tax id
        | your/their/his/her social
        | expiration/expiry/exp [date] ... card | card ... expiration/expiry/expire/expires/digits
        | (digits/number/numbers/code) on/from/off [of] the back [of ... card] .
        | (digits/number/numbers/code) ... (on/of/from/off) <whose> [credit/debit/bank/gift] card
        | last four/4 [digits] of | # digits on the back | sixteen/16 digit/digits
        | code/digits ... (texted/sent/emailed/messaged/received | just got | came through)
        | (texted/sent/sending/send/emailed/texting/text/got/get/gotten/received) ... a/the code
    """,
    "digits": "code/digits/numbers",
    "whose": "the/your/their/his/her/that/a",
    "give": "give/read/tell/share/provide/repeat/confirm/verify/say/spell/enter/need/whats",
    "press": """
        [,] [please] (press | press or say)
          (#/zero/one/two/three/four/five/six/seven/eight/nine/star)
    """,
    "for": "to/for/if",
    "opting_out": """
        [do not call | call/calling] <list> | do not call registry | unsubscribe | opt out
        | [phone/<machine>] <calls> | <called> [<again>] | (remove/delete) this/your number
    """,
    "card": "[a/the/your/their/his/her] [valid] [credit/debit/bank] card",
}

PHRASES = {
    Cue.OPT_OUT: """
        (prefer/rather) not [to] (get/receive/have) ... <calls>
        | <dont> bother <calling> [<us>] [back] <again>
        | not to (have/let/use) ... <call> <us>/<again> | <dont> (use/have/let) ... [to] <call> <us>
        | you (cant/cannot | can no longer) <call> <us> (<again> | .)
        | <dont> [you] [ever/dare] [you] <call> ([<us>] [back] [,] <again> | <us> | [back] .)
        | <dont> [ever] <call> or <call> | <dont> (be | keep) <calling>
        | stop/quit/cease [with] [all] [the/these/those/your] [phone/<machine>] <calling>/<calls>
        | (not to | to not | to never | shouldnt | should/must/may not) <call> <us>/<again>
        | (rather/prefer/appreciate) ... (didnt/not/stopped/wouldnt) <call>/<calling>
        | no more/further [of these/those/your] [phone/<machine>] <calls>/<calling>
        | enough [with/of] [the/these/your] <calls>/<calling>
        | (take/get/remove/delete/drop/strike/scratch/cross/erase/scrub) <us> off/from/out ...
          <list>
        | (removed/taken/deleted/off) [off/from/of] your/the/this [call/calling/contact] <list>
        | remove/delete/lose/forget/erase/block this/our/my [phone] number | remove us/me .
        | take us/me off . | do not call list/registry | dont/no call list | dnc | unsubscrib*
        | opt/opting/opted [us/me] out | leave us/me alone | leave us/me in peace
        | (dont/not/never) (want/wish/need/like/appreciate) [to get/receive] [any] [more]
          [of] [these/those/your/this/such] [kind/kinds/type of] [phone/<machine>] <calls>
        | (dont/not/never) want/wish (to be <called> | you [people/guys] (<calling> | to <call>))
        | (dont/not/never) want/wish to hear from you | (dont/not) consent to ... <calls>/<called>
        | (dont/not) (take/accept/allow) (<machine> [phone] <calls> | <calls> from [a/an] <machine>)
        | (dont/not) (take/accept/allow) robocalls | no robocalls/soliciting/solicitation*
        | <call> ... (again | one more time
          | once more) ... (report*/police/sue/suing/lawyer/block*)
        | <call> ... (again | one more time | once more) ... (complaint/fcc/ftc/cops/attorney)
        | keep <calling> ... (report*/police/sue/block*) | (blocking/block) your/this number
        | (better be | make this | let this be) the last (call | time you <call>)
        | this is the last time you <call> | <calls> (have/has/need/needs/got to | must) stop
        | (revoke/withdraw/revoking/withdrawing) ... consent | not welcome to <call>
        | refrain from <calling> | (dont/never) let it/this/that [thing] <call> | cease and desist
    """,
    Cue.SECRET_REQUEST: """
        <secret>
        | <give> [me/us/back/out/off/it] [back/out/off/me] the/that/your/those [#] code/digits
        | (text/sms/message/email) ... (phone/cell/mobile/you/him/her/them) ... <give> ... <digits>
        | <give> ... <digits> (in/from) the/that/our (text/sms/message/email/app)
        | <give> ... <digits> ... (texted/sent/emailed) | (three/3/four/4) _ on the back
        | (text/sms) ... read (it/that) (back/out/to) | (pops/shows/comes) up on _ phone
        | (what/which) ... (log/sign) in with | the long number | answer to _ secret question
        | what is/was the/that/your code | what code did | what does the code/text say
        | (need/take/get/have/give/read/put/leave/got) [me/us] <card> (on file
          | to hold/secure/book)
        | (give/read) me/us <card> | (can/could/may) i/we get/have/take <card>
        | i/ill/we/well need <card>
        | (what/which) <card> ... (use/using/put/charge) | whats <card> | card to put on file
    """,
}

EXCEPTIONS = {
    Cue.OPT_OUT: """
        no more/further <calls> (today/tonight/tomorrow | this week/morning/afternoon | for today)
        | <dont> have to <call>
        | (never/didnt/not) (said/say/saying/told/tell/telling/asking/asked) [you] [to]
          <dont>/stop/not
        | (i/we/they/he/she/people/customers) [usually/normally/just/really] <dont> <call>
        | (if/when/why) [you/we/i] <dont> [you] <call> | wont/cant/not/never/dont stop <calling>
        | <call> <us> [back] [again] (before/after/until/till/between/during/on/at/unless/today)
        | <call> <us> (tomorrow/sir/maam | this morning/afternoon/week | in the morning/evening)
        | <call> <us> [,] (well/ill | we/i will) call
        | <call> this number ... call/use/try the/our/my
        | opt [us/me] out of ... (reminders/texts/warranty/insurance/plan/emails) | you can opt out
        | (take/get) <us> off/from/out ... (speaker/speakerphone/hold)
        | (take/taking/taken/took/cross/crossed) (you/him/her/it/that/them) off ... <list>
        | (off/from) the wait/waiting/cancellation <list> | <dont> lose/forget/delete this/our/my
        | <for> ... <opting_out> [_] [_] [_] <press> | <press> <for> ... <opting_out>
    """,
    Cue.SECRET_REQUEST: """
        (never/dont/not/wont) [ever] (ask/need/require/take/want/share/give/store/keep) ... <secret>
        | (never/dont/not/wont) [ever] (ask/need/require/share/give) ... or [your/a] <secret>
        | no [need for] [a/your] <secret> | no <card> | (never/dont/not/wont) need <card>
        | (your/the) [booking] confirmation code is | (our/my) [wifi/wi] [fi] <secret>
        | (wifi | wi fi) password
        | (ill/well | i/we will) text/send/email/give you ... confirmation code
        | (the/a/cotter/hinge/shear/firing/locating) pin (is/was/broke/snapped/on/in) . | drop a pin
        | (cotter/hinge/shear/safety/map/location/rolling/bowling) pin | pin (it/that/down/you)
        | chip and pin | business card | social media | code/codes (on/from) the display/screen/unit
        | (error/fault/zip/postal/area/promo/discount/coupon/building/dress) code/codes
        | code/digits ... (error/fault/display) | (last four/4 [digits] of) ... phone/vin/serial
        | <for> ... <secret> [_] [_] <press> | <press> <for> ... <secret>
    """,
}
