"""How an English phone menu gives its options."""

from ambient.speech.menus import Piece

KEYS = {"star": "*", "asterisk": "*", "pound": "#", "hash": "#"}
# Words that do not end an item of a spoken list.
OPENERS = "a an the my new existing customer technical tech make pay book schedule order store live"

RULES = {
    "digit": "#/zero/one/two/three/four/five/six/seven/eight/nine",
    "key": "[the] [number/option] (<digit> | [<digit>] star/asterisk/pound/hash | star <digit>)",
    "press": "press/dial/push/select/enter | (press/dial) or say | say or (press/dial)",
}

PHRASES = {
    Piece.PRESS: """
        [please] <press> (<key> | extension <digit> [<digit>] [<digit>] [<digit>]) [key/sign/button]
          [on your [phone/telephone] [keypad]] [now]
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
    """,
    Piece.OR: "or",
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
        | (i/id/ill/we/wed/they/theyd/lets/would/to/cant/cannot/couldnt/didnt/dont/not/did/does/it)
          [you/i/it] [just/really] say
        | (did/do/would/could/can/if/when/as/like) you say | (will/should/must/might/gonna) say
        | . say something like
        | say [,] (that/it/its/thats/so/again/your/who/why/what)
        | say [,] (hi/hello/about/around/$/i/we/you/the/is/no)
    """,
}
