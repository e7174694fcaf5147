"""The environment variables that the stack gives to its functions."""

from collections.abc import Mapping
from enum import StrEnum

Environment = Mapping[str, str]


class SettingError(Exception):
    pass


class Setting(StrEnum):
    TABLE = "AMBIENT_TABLE"
    CALL_MACHINE = "AMBIENT_CALL_MACHINE"  # its ARN
    ERRAND_MACHINE = "AMBIENT_ERRAND_MACHINE"
    SKILL_ID = "AMBIENT_SKILL_ID"
    # The ids of two secrets. Twilio's holds JSON with account_sid, auth_token and number.
    # Anthropic's holds JSON with api_key, which is empty where the rule brain is to speak.
    TWILIO_SECRET = "AMBIENT_TWILIO_SECRET"
    ANTHROPIC_SECRET = "AMBIENT_ANTHROPIC_SECRET"
    WEBHOOK_URL = "AMBIENT_WEBHOOK_URL"  # the HTTP API, with no slash at its end
    SOCKET_URL = "AMBIENT_SOCKET_URL"  # the WebSocket API's stage, as Twilio connects to it
    CONNECTIONS_URL = "AMBIENT_CONNECTIONS_URL"  # the same stage, as frames are posted to it
    ALERTS_FUNCTION = "AMBIENT_ALERTS_FUNCTION"
    PAGE_URL = "AMBIENT_PAGE_URL"  # where a call's page is, with no slash at its end
    LINK_SECRET = "AMBIENT_LINK_SECRET"  # JSON with key, which signs the links to that page
    # JSON with alexa_client_id, alexa_client_secret and email_from. Each may be empty.
    ALERTS_SECRET = "AMBIENT_ALERTS_SECRET"

    # These have defaults.
    ALLOWED_ACCOUNTS = "AMBIENT_ALLOWED_ACCOUNTS"  # household ids, with commas between
    # With OAuth: the user pool's issuer, its sign-in pages, and its clients' ids.
    OAUTH_ISSUER = "AMBIENT_OAUTH_ISSUER"
    OAUTH_URL = "AMBIENT_OAUTH_URL"
    OAUTH_CLIENTS = "AMBIENT_OAUTH_CLIENTS"
    AMAZON_LOGIN_URL = "AMBIENT_AMAZON_LOGIN_URL"
    VOICE_MONKEY_URL = "AMBIENT_VOICE_MONKEY_URL"
    METRICS = "AMBIENT_METRICS"  # their namespace. Without one, nothing is counted.
    MODEL = "AMBIENT_MODEL"
    TWILIO_URL = "AMBIENT_TWILIO_URL"
    ANTHROPIC_URL = "AMBIENT_ANTHROPIC_URL"

    def read(self, environment: Environment, default: str | None = None) -> str:
        if value := environment.get(self.value) or default:
            return value
        raise SettingError(f"{self.value} is not set")
