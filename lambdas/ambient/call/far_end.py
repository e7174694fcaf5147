"""Who or what is on the line. The verdict is made again on every transcript.

Silence towards a person is worse than a word said to a recording. So doubtful speech is taken for
a person, but only as a guess: Ambient says who it is, and goes back to waiting if nobody replies.
"""

from datetime import datetime, timedelta
from enum import StrEnum, auto

from pydantic import AwareDatetime

from ambient.call.floor import Utterance
from ambient.frozen import Frozen
from ambient.speech.choices import Option
from ambient.speech.findings import Cue
from ambient.speech.machines import Sign, speaks_of_messages

WAITS = frozenset({Cue.HOLD, Cue.TRANSFER})
# After a hold this long, whoever speaks may be someone else, or a song.
TIME_TO_HAND_OVER = timedelta(seconds=10)

# Music that has fooled Ambient this often must give a clear sign of a person.
_MOST_WRONG_GUESSES = 2
_FORGIVEN_AFTER = timedelta(minutes=10)
# Someone who picks up says their name or their desk, and little more.
LONGEST_PICK_UP_WORDS = 6
_MOST_OPTIONS = 12
_OF_A_MAILBOX = frozenset({Sign.VOICEMAIL, Sign.NO_MESSAGES})
_OF_A_MENU = frozenset({Sign.ANNOUNCEMENT, Sign.INVALID_CHOICE, Sign.ASKS_REASON})


class Party(StrEnum):
    PERSON = auto()
    VOICEMAIL = auto()
    SCREENER = auto()
    MENU = auto()
    RINGING = auto()  # a menu or a screener is putting the call through
    HOLD = auto()  # a person has asked Ambient to wait
    QUEUE = auto()  # a recording has


class Turning(Frozen):
    """One choice in a menu."""

    menu: str
    """The keys that were on offer, by which a loop is noticed."""
    option: Option


class FarEnd(Frozen):
    party: Party = Party.PERSON
    since: AwareDatetime | None = None
    is_guess: bool = False
    wrong_guesses: int = 0
    is_doubtful: bool = False
    """Whether a queue was inferred from a person's own reply, with no word of holding."""
    waited: timedelta = timedelta()
    """All the time, before `since`, for which no person was there."""
    signs: frozenset[Sign] = frozenset()
    """What has been heard of this party."""
    options: tuple[Option, ...] = ()
    has_repeated: bool = False
    """Whether the menu has come round again, so that no option is still to come."""
    path: tuple[Turning, ...] = ()
    was_screened: bool = False
    challenges: int = 0
    """Demands to prove that the caller is a person. They stand until a person says to hold."""
    messages: int = 0
    """Tries at leaving one."""

    @property
    def is_person(self) -> bool:
        return self.party is Party.PERSON

    @property
    def is_machine(self) -> bool:
        return self.party not in (Party.PERSON, Party.HOLD)

    def menu_so_far(self, *, has_spoken: bool) -> tuple[Option, ...] | None:
        """Its options, or None where a person or a song is likelier to come next than a menu."""
        is_greeting = self.is_person and not has_spoken
        return self.options if is_greeting or self.party in (Party.MENU, Party.RINGING) else None

    def waited_by(self, now: datetime) -> timedelta:
        return self.waited if self.is_person else self.waited + (now - (self.since or now))

    def becoming(self, party: Party, at: datetime, *, is_guess: bool = False) -> "FarEnd":
        if party is self.party:
            return self.but(is_guess=is_guess)
        return self.but(
            party=party,
            since=at,
            is_guess=is_guess,
            is_doubtful=False,
            wrong_guesses=self.wrong_guesses + (self.is_guess and party is Party.QUEUE),
            waited=self.waited_by(at),
            signs=frozenset(),
            options=(),
            has_repeated=False,
        )

    def hearing(
        self,
        said: Utterance,
        signs: frozenset[Sign],
        options: tuple[Option, ...],
        *,
        replies: bool,
        has_spoken: bool,
    ) -> "FarEnd":
        """`replies` is whether the speech came just after a line of Ambient's, if it has spoken."""
        is_reply = replies and self.is_person and not self.is_guess
        if is_reply and (said.has_figures or not speaks_of_messages(said.text)):
            signs -= _OF_A_MAILBOX
        if self.challenges and (signs & _OF_A_MAILBOX or self.party is Party.VOICEMAIL):
            options = ()
        if self.challenges and options:
            # After "Prove that you're a person", even "Press 5 to continue" would claim it.
            signs |= {Sign.CHALLENGE}
        challenges = self.challenges + (Sign.CHALLENGE in signs)
        is_talk = has_spoken and self.is_person and not self.is_guess
        if Sign.CHALLENGE in signs and (is_talk or said.has_figures) and not options:
            signs -= {Sign.CHALLENGE, Sign.SCREENER}  # People too want to know what is calling.
        party = self._recording(said, signs, options)
        if party is None:
            party = self._otherwise(said, signs, replies=replies)
        is_guess = party is Party.PERSON and not self._is_sure(said, signs)
        now = self.becoming(party, said.at, is_guess=is_guess)
        known = {(each.key, each.word): each for each in (*now.options, *options)}
        return now.but(
            challenges=0 if party is Party.HOLD else challenges,
            is_doubtful=is_reply and party is Party.QUEUE and not said.cues & WAITS,
            signs=now.signs | signs,
            options=tuple(known.values())[:_MOST_OPTIONS],
            has_repeated=now.has_repeated or any(each in now.options for each in options),
        )

    def _recording(
        self, said: Utterance, signs: frozenset[Sign], options: tuple[Option, ...]
    ) -> Party | None:
        """The kind of recording that gives itself away in these words, if one does."""
        if Sign.PERSON in signs:
            return None
        if Sign.CHALLENGE in signs:
            return Party.SCREENER
        if signs & _OF_A_MAILBOX and not self.options:
            return Party.VOICEMAIL
        if options:
            # "To send a numeric page, press 5" ends many a mailbox's greeting.
            return Party.VOICEMAIL if self.party is Party.VOICEMAIL else Party.MENU
        if signs & _OF_A_MAILBOX:
            return Party.MENU
        if Sign.SCREENER in signs:
            return Party.SCREENER
        # Someone in mid-conversation may mention the website, or that calls are recorded.
        is_talk = self.is_person and (said.has_figures or Cue.QUESTION in said.cues)
        if Sign.QUEUE in signs and not is_talk:
            return Party.QUEUE
        return Party.MENU if signs & _OF_A_MENU and not is_talk else None

    def _otherwise(self, said: Utterance, signs: frozenset[Sign], *, replies: bool) -> Party:
        # "Hold on, you're not a real person?" asks nobody to hold.
        says_more = said.has_figures or Cue.ASKS_IF_ROBOT in said.cues
        if said.cues & WAITS and not says_more and self.party is not Party.VOICEMAIL:
            return Party.QUEUE if self.is_machine and Sign.PERSON not in signs else Party.HOLD
        if Sign.PERSON in signs:
            return Party.PERSON
        match self.party:
            case Party.PERSON:
                is_reply = _has_meaning(said) or (replies and Sign.MUSIC not in signs)
                return Party.PERSON if is_reply or not self.is_guess else Party.QUEUE
            case Party.RINGING:
                return Party.QUEUE if Sign.MUSIC in signs else Party.PERSON
            case Party.HOLD | Party.QUEUE:
                return Party.PERSON if self._ends_the_wait(said, signs) else self.party
            case Party.VOICEMAIL if self.messages and Cue.QUESTION in said.cues:
                return Party.PERSON
        return self.party

    def _ends_the_wait(self, said: Utterance, signs: frozenset[Sign]) -> bool:
        if self._is_sure(said, signs):
            return True
        if Sign.MUSIC in signs:
            return False
        if Cue.GREETING in said.cues:
            return True
        is_short = len(said.text.split()) <= LONGEST_PICK_UP_WORDS
        may_be = self.party is Party.HOLD or is_short or _has_meaning(said)
        is_forgiven = said.at - (self.since or said.at) >= _FORGIVEN_AFTER
        return may_be and (self.wrong_guesses < _MOST_WRONG_GUESSES or is_forgiven)

    def _is_sure(self, said: Utterance, signs: frozenset[Sign]) -> bool:
        """A queue's songs and adverts can say anything, so only a reply proves a person there."""
        if self.party is not Party.HOLD:
            return self.is_person
        is_brief = said.at - (self.since or said.at) < TIME_TO_HAND_OVER
        return is_brief or Sign.PERSON in signs or (_has_meaning(said) and Sign.MUSIC not in signs)


def _has_meaning(said: Utterance) -> bool:
    """Any song says "yeah" and "all right"."""
    return said.has_figures or bool(said.cues - {Cue.AGREES})
