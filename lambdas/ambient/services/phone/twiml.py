"""What the carrier is told to do with a call."""

from twilio.twiml.voice_response import VoiceResponse

from ambient.services.phone.account import Account
from ambient.speech.languages import OWNER_LANGUAGE, languages, tag

JOIN = "join"
"""The hand-off data with which a relay ends when the owner is to be bridged in."""

# Flux gives partial transcripts, and its frames are the known ones. It may know only English.
_RECOGNISERS = {"en": {"transcription_provider": "Deepgram", "speech_model": "flux"}}
_OWNER_RING_SECONDS = 25
_WHISPER = "This is Ambient. Press any key to join your call."
_WHISPER_SECONDS = 8
_LISTENING_SECONDS = 6


def relay(
    account: Account, call_id: str, language: str, session: str = "", *, records: bool = False
) -> str:
    """Each relay of a call has a `session` of its own, and so its own socket address."""
    response = VoiceResponse()
    if records:
        # A relay ignores `Record`. Trimming would shift every offset.
        callback = account.webhook("recording", call_id)
        response.start().recording(recording_status_callback=callback, trim="do-not-trim")
    noun = response.connect(action=account.webhook("action", call_id)).conversation_relay(
        url=account.socket(call_id, session),
        language=tag(language),
        interruptible="speech",
        partial_prompts=True,
        events="speaker-events tokens-played",
        # Otherwise an "okay" said during a read-back is delivered after it, like an answer.
        report_input_during_agent_speech="any",
        ignoreBackchannel=False,
        # API Gateway closes a socket that has been idle for ten minutes, as it is on hold.
        application_reconnect=True,
    )
    for each in languages():
        noun.language(code=tag(each), **_RECOGNISERS.get(each, {}))
    return str(response)


def bridge(account: Account, call_id: str, owner: str) -> str:
    response = VoiceResponse()
    dial = response.dial(
        action=account.webhook("left", call_id),
        caller_id=account.number,
        timeout=_OWNER_RING_SECONDS,
    )
    dial.number(owner, url=account.webhook("whisper", call_id))
    return str(response)


def whisper(account: Account, call_id: str) -> str:
    """Only the owner's phone hears this. Their voicemail presses no key, and so is not bridged."""
    response = VoiceResponse()
    action = account.webhook("joining", call_id)
    gather = response.gather(
        action=action, num_digits=1, timeout=_WHISPER_SECONDS, finish_on_key=""
    )
    gather.say(_WHISPER, language=tag(OWNER_LANGUAGE))
    response.hangup()
    return str(response)


def listen(action: str, language: str, disclosure: str, invitation: str) -> str:
    """The disclosure plays whole. Then one key or one message is taken, and no sound is kept."""
    response = VoiceResponse()
    response.say(disclosure, language=tag(language))
    gather = response.gather(
        input="dtmf speech",
        action=action,
        language=tag(language),
        num_digits=1,
        timeout=_LISTENING_SECONDS,
        speech_timeout=3,
    )
    gather.say(invitation, language=tag(language))
    response.hangup()
    return str(response)


def hang_up(last_words: str = "", language: str = OWNER_LANGUAGE) -> str:
    response = VoiceResponse()
    if last_words:
        response.say(last_words, language=tag(language))
    response.hangup()
    return str(response)


def nothing() -> str:
    return str(VoiceResponse())
