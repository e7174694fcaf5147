"""What is asked of the carrier once a call is over: its receipt, and its recording."""

from contextlib import closing
from datetime import datetime

import requests
from twilio.base.exceptions import TwilioRestException

from ambient.call.record import Call
from ambient.call.result import Proof
from ambient.call.wording import Wording
from ambient.services import clips, numbers
from ambient.services.phone.account import Account
from ambient.services.phone.line import twilio_client
from ambient.services.register import Register
from ambient.services.settings import Environment
from ambient.services.table import Table

_TIMEOUT_SECONDS = 10


class Aftermath:
    def __init__(self, environment: Environment) -> None:
        self._account, self._table = Account.named_in(environment), Table.named_in(environment)
        self._twilio = twilio_client(self._account, environment)

    def text_receipt(self, call: Call, proof: Proof) -> bool:
        """False if it could not be sent. One that fails later is reported to its callback."""
        brief, said = call.brief, call.receipt.phone if call.receipt else None
        phone = numbers.e164(said or "", brief.country)
        countries = (brief.country, numbers.country_of(brief.business.phone) or "")
        if (
            not phone
            or not numbers.is_ordinary(phone, countries)
            or Register(self._table).has_opted_out(phone)
        ):
            return False
        try:
            self._twilio.messages.create(
                to=phone,
                from_=self._account.number,
                body=Wording.of(call, proof.language).receipt(proof.terms),
                status_callback=self._account.webhook("receipt", call.id),
            )
        except (TwilioRestException, requests.RequestException):
            return False
        return True

    def keep_only_the_yes(self, call: Call, recording: str, began: datetime) -> None:
        """Twilio would keep the whole recording for ever, so it is deleted whatever happens."""
        account = self._account
        path = f"/2010-04-01/Accounts/{account.sid}/Recordings/{recording}.wav"
        address = self._twilio.api.base_url + path
        try:
            if call.proof:
                login = (account.sid, account.auth_token)
                with closing(
                    requests.get(address, auth=login, stream=True, timeout=_TIMEOUT_SECONDS)
                ) as reply:
                    reply.raise_for_status()
                    sound = clips.cut(reply.raw, began, call.proof)
                clips.Clips(self._table).keep(call.id, sound, call.expires_at)
        finally:
            self._twilio.recordings(recording).delete()
