"""The base of every value that Ambient passes around or stores."""

from typing import Any, Self

from pydantic import BaseModel, ConfigDict

_put = object.__setattr__


class Frozen(BaseModel):
    # Validators are built on first use, so a function pays only for the models that it touches.
    model_config = ConfigDict(frozen=True, defer_build=True)

    def but(self, **changes: Any) -> Self:
        """A copy with some fields changed. A turn makes hundreds, and `model_copy` is slower."""
        fields = self.__dict__ | changes
        if len(fields) > len(self.__dict__):
            unknown = ", ".join(sorted(fields.keys() - self.__dict__.keys()))
            raise TypeError(f"{type(self).__name__} has no field {unknown}")
        copy = object.__new__(type(self))
        _put(copy, "__dict__", fields)
        _put(copy, "__pydantic_fields_set__", self.__pydantic_fields_set__.union(changes))
        _put(copy, "__pydantic_extra__", self.__pydantic_extra__)
        _put(copy, "__pydantic_private__", self.__pydantic_private__)
        return copy
