"""How an English phone menu gives its options."""

from ambient.speech.menus import Piece

KEYS = {"star": "*", "asterisk": "*", "pound": "#", "hash": "#"}
# Words that do not end an item of a spoken list.
OPENERS = "a an the my new existing customer technical tech make pay book schedule order store live"

RULES = {
    "digit": "#/zero/one/two/three/four/five/six/seven/eight/nine",
    "key": "[the] [number/option] (<digit> | [<digit>] star/asterisk/pound/hash | star <digit>)",
    "press": "press/dial/push/select/enter | key in | (press/dial) or say | say or (press/dial)",
    "one_key": "0/1/2/3/4/5/6/7/8/9/zero/one/two/three/four/five/six/seven/eight/nine/star/pound",
}

PHRASES = {
    Piece.PRESS: """
        [[you] should/may/can] [please] <press>
          (<key> | extension <digit> [<digit>] [<digit>] [<digit>]) [key/sign/button]
          [on your [phone/telephone] [keypad]] [now]
        | [please] (touch/hit | choose option/number) <one_key>
    """,
    Piece.NEXT_KEY: "<digit>",
    Piece.SAY: "[please/just] say",
    Piece.SAY_LIST: """
        (you can/may [also] | please | for example [,]) say [things/something like] [,] | . say
    """,
    Piece.LEAD: """
        for | to | if | otherwise [for]
        | if (you are | youre) [calling] [about/regarding/to/for/a/an]
        | if (you | you would | youd) (like/want/need/wish/have) [to]
        | . [(do/would) you] (like/want/need) [to] | . [are you] calling (about/to/for)
    """,
    Piece.OR: "or | , and",
    Piece.BARE_KEY: "[option/number] <digit> | star/pound/hash",
    Piece.DEPARTMENT: """
        billing/accounts/accounting/payments/sales/service/repairs/parts/support/dispatch/scheduling
        | appointments/reservations/bookings/cancellations/orders/deliveries/shipping/returns/claims
        | pharmacy/prescriptions/refills/results/referrals/records/nurse/nurses/emergencies/catering
        | reception/receptionist/operator/representative/agent/directory/directions/department
        | information/inquiries/enquiries/complaints/english/spanish/residential/commercial
        | front desk | (opening/office/store/our) hours | hours and _
        | (new/existing/current/returning) (customers/patients/clients)
        | (all/any) other | (anything/everything) else | (an/your) (appointment/reservation/bill)
    """,
    Piece.QUANTITY: """
        monday*/tuesday*/wednesday*/thursday*/friday*/saturday*/sunday*/today/tomorrow/tonight
        | morning/afternoon/evening/labor/labour/tax/total/fee/fees/cost/costs/price/adults/children
        | is/are/its/thats/was/be/at/until/till/by/around/about/from/only/just/maybe/take/takes/got
        | yes/yeah/no/okay/ok/well/so/sorry/hello/hi/thanks/i/ill/we/line/room/step
    """,
    Piece.BREAK: """
        (thanks | thank you) for (calling/holding/waiting | your _) | welcome to | important to us
        | (may/will) be (recorded/monitored) [or/and _] [for _ [and/or _] [assurance] [purposes]]
        | listen [carefully/closely] to | (options/menu) (have/has) [recently] changed
        | (dial/call) (911/999/112 | nine one one | 9 1 1) | (stay/remain) on the line | please hold
        | # [am] to # | monday to _ | following options
    """,
    Piece.VOID: """
        <press> <key> (at/on) the [front/main/side] (gate/door/intercom/buzzer/elevator/lift/panel)
        | <press> <key> (at/on) the (thermostat/remote/machine/unit/callbox/box/entrance)
        | <press> <key> (for/to) [open/get] [the/in] (gate/door/buzzer/buzz/intercom/elevator)
        | (gate/intercom/buzzer/elevator/callbox) [,] [just] <press>
        | (i/ill/id/we/well/he/she/they/didnt/dont/to) [just] <press>
        | dial (911/999/112/9/nine 1/one)
        | dial 911/999/112
        | (i/we/they/he/she/it) (should/may/can) <press> | (i/we/they/you/it/to/ill/well) hit/touch
        | (hit/touch) <one_key> (hundred/thousand/hours/days/oclock/of/more/pm/am)
        | (i/id/ill/we/wed/they/theyd/lets/would/to/cant/cannot/couldnt/didnt/dont/not/did/does/it)
          [you/i/it] [just/really] say
        | (did/do/would/could/can/if/when/as/like) you say | (will/should/must/might/gonna) say
        | . say something like
        | say [,] (that/it/its/thats/so/again/your/who/why/what)
        | say [,] (hi/hello/about/around/$/i/we/you/the/is/no)
    """,
}
