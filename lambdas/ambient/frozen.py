"""The base of every value that Ambient passes around or stores."""

from typing import Any, Self

from pydantic import BaseModel, ConfigDict

_set_fields, _set_given, _set_extra, _set_private = (
    vars(BaseModel)[slot].__set__
    for slot in (
        "__dict__",
        "__pydantic_fields_set__",
        "__pydantic_extra__",
        "__pydantic_private__",
    )
)


class Frozen(BaseModel):
    # Validators are built on first use, so a function pays only for the models that it touches.
    # A default made at import is such a use, which is why large ones come from a factory.
    model_config = ConfigDict(frozen=True, defer_build=True)

    def but(self, **changes: Any) -> Self:
        """A copy with some fields changed. A turn makes hundreds, and `model_copy` is slower."""
        fields, given = self.__dict__.copy(), self.__pydantic_fields_set__
        if not given.issuperset(changes):
            if unknown := changes.keys() - fields.keys():
                raise TypeError(f"{type(self).__name__} has no field {', '.join(sorted(unknown))}")
            given = given.union(changes)
        fields.update(changes)
        copy = object.__new__(type(self))
        _set_fields(copy, fields)
        _set_given(copy, given)
        _set_extra(copy, self.__pydantic_extra__)
        _set_private(copy, self.__pydantic_private__)
        return copy
