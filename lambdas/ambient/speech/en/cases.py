"""How a ticket number, a promised day and "I don't know" are said in English."""

from ambient.speech.cases import Deadline, PromiseWords, Unit
from ambient.speech.tickets import TicketWords

_UNITS = {
    Unit.HOUR: "hours?",
    Unit.DAY: "(?:calendar |more )?days?",
    Unit.WORKING_DAY: "(?:business|working|work) days?|weekdays|workdays",
    Unit.WEEK: "(?:more )?weeks?",
    Unit.MONTH: "months?",
}

TICKETS = TicketWords(
    ticket="(?:ticket|(?<!that )(?<!in )(?<!any )(?<!which )(?<!worst )case"
    "|reference|ref|claim|confirmation|incident|complaint|rma|work order)"
    "(?: number| id| no| code)?|(?:request|tracking|job|return) (?:number|id)",
    other_number="phone|telephone|fax|extension|(?:direct|our|my) (?:line|number)|call(?:back)?"
    "|zip|pin|card|account|order|invoice|price|total|amount|refund|credit|fee|balance|address",
    is_="is|its|thats|was|be|as|under",
    link="the|a|number|it|that|uh|um|okay|so|will|would|going|to|here|yes|sure",
    correction="no|sorry|actually|i meant?|i said|correction|make that|rather",
    refusal="not|isnt|instead of",
    aside="for|on|about",
    units="|".join(_UNITS.values()),
)

PROMISES = PromiseWords(
    count={"a": 1, "an": 1, "another": 1, "next": 1, "couple": 2, "couple of": 2},
    units=_UNITS | {Unit.WEEK: "(?<!next )(?:more )?weeks?", Unit.MONTH: "(?<!next )months?"},
    deadlines={
        Deadline.END_OF_DAY: "end of (?:the )?day|close of business",
        Deadline.END_OF_WEEK: "end of (?:the )?week|this week|within the week",
        Deadline.END_OF_NEXT_WEEK: "next week",
        Deadline.END_OF_MONTH: "end of (?:the )?month|this month|month end",
        Deadline.END_OF_NEXT_MONTH: "next month",
    },
    not_promised_before="(?:can'?t|cannot|can not|couldn'?t) (?:promise|guarantee|say)|not by"
    "|(?:won'?t|will not) be (?:by|this|today)|(?:it's|its|it has) been|since|last|past"
    "|(?:was|were) (?:sent|issued|opened|filed|processed|due|supposed)|we(?:'re| are) open"
    "|have a (?:good|nice|great)|(?:help you|for you|calling)(?= today)",
    but="but|and|so|it|you",
    not_promised_after="ago|back|old|late|a (?:day|week)|warranty|policy",
    until="(?:not |won'?t (?:be|arrive|ship|go out) (?:\\w+ )?)?(?:until|till)",
)

DOES_NOT_KNOW = """
    (dont/wouldnt | do/would not) [really/actually/honestly] know | dunno | no (idea/clue) | unsure
    | not [really/quite/too/entirely/exactly/totally | a hundred percent] (sure/certain)
    | (cant/cannot/couldnt | can/could not | (unable | not able) to) [really]
      (say/answer | tell you)
    | (dont | do not) have (that/the/any/this) (information/info/answer/details)
    | hard to (say/tell)
    | (have/need) to (ask | (check/speak/talk) with/to) (the/my/our/a/someone/somebody/him/her/them)
    | beats me | who knows | not my (department/area) | havent [got] a clue
"""
KNOWS = "(you/if) (dont | do not) know | (youre | you are) not sure | dont know if you"
