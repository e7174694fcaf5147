"""What the operator may choose with `cdk deploy -c NAME=VALUE`, and where Ambient can run."""

from collections.abc import Callable
from typing import Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from pydantic.alias_generators import to_camel

from ambient.regions import ALEXA_REGIONS


class OptionError(Exception):
    pass


class Options(BaseModel):
    """Each field is a context value, under its name in camel case."""

    model_config = ConfigDict(frozen=True, alias_generator=to_camel, allow_inf_nan=False)

    model: str | None = Field(default=None, pattern=r"^claude-[a-z0-9.-]+$")
    alarm_email: str | None = Field(default=None, pattern=r"^[^@\s,]+@[^@\s,]+\.[^@\s,]+$")
    # Both are well above what one household's default limits allow on an ordinary day.
    alarm_model_dollars: float = Field(default=2, gt=0)
    alarm_minutes: int = Field(default=240, gt=0)
    oauth_callbacks: str | None = Field(
        default=None, pattern=r"^https://[^\s,]+(,https://[^\s,]+)*$"
    )

    @classmethod
    def read(cls, context: Callable[[str], object]) -> Self:
        given = {name: context(name) for name in map(to_camel, cls.model_fields)}
        try:
            return cls.model_validate({k: v for k, v in given.items() if v is not None})
        except ValidationError as error:
            faults = (f"Context value {each['loc'][0]}: {each['msg']}" for each in error.errors())
            raise OptionError("\n".join(faults)) from None


def check_region(region: str | None) -> None:
    if region not in ALEXA_REGIONS:
        fault = f"Alexa does not serve the region {region}" if region else "No region is set"
        raise OptionError(f"{fault}. Set AWS_REGION to one of {', '.join(ALEXA_REGIONS)}.")
