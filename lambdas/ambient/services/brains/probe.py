"""Finds out whether a key and a model work, before a call depends on them."""

import anthropic

_SECONDS = 15


def fault_in(client: anthropic.Anthropic, model: str) -> str | None:
    """It asks for one token, because only a paid request shows that the account has credit."""
    try:
        client.messages.create(
            model=model,
            max_tokens=1,
            messages=[{"role": "user", "content": "Hi"}],
            timeout=_SECONDS,
        )
    except (anthropic.AuthenticationError, anthropic.PermissionDeniedError):
        return "Anthropic refused the key"
    except anthropic.NotFoundError:
        return f"Anthropic has no model {model} for this key"
    except anthropic.BadRequestError:
        return "Anthropic refused a plain request, as it does when an account has no credit"
    except anthropic.APIStatusError as error:
        return f"Anthropic answered with status {error.status_code}"
    except (anthropic.APIError, UnicodeError):
        return "Anthropic could not be reached with this key"
    return None
