"""How a business asks in English for a text message, and gives its number."""

from ambient.speech.receipts import Phrase

PLUS = "plus"

RULES = {
    "text": "(a/the/that) (text [message] | sms/message/confirmation/receipt | confirmation text)",
    "it": "it/that | the (details/confirmation)",
    "send": """
        text (me/us) [<it> | <text>] | text <it> [over | to me/us] | (send/shoot) [me/us] <text>
    """,
    "mobile": "[cell/mobile/phone/cellphone] [phone] number | cell/mobile/cellphone",
}

PHRASES = {
    Phrase.COURTESY: """
        yes/yeah/yep/yup/sure/okay/ok/alright/great/perfect/please/thanks/cheers/bye/goodbye/um/uh/oh
        | all right | of course | thank you [very/so much] | thanks (a lot | so much) | sounds good
        | (thats | that is) (right/correct/fine/great)
        | (thatd | that would) be (great/good/nice/helpful)
        | have a (good/nice/great) (day/one)
    """,
    Phrase.ASKS_FOR_TEXT: """
        [(can/could/would) you [please] | you can | just | go ahead and] <send>
          [here | on/at this number]
        | (id/wed | i/we would) (like/love) <text> | (can/could) (i/we) (get/have) <text>
        | <text> (would be (great/good/nice/fine/helpful) | please | is fine) | send it by text
    """,
    Phrase.LEAD_IN: """
        its/thats/use/try/at/on/to/so | (it/that) is | (my/our/the) <mobile> [is] | my numbers
        | [you can] (send it | text) [to] | [you can] reach me
    """,
}
