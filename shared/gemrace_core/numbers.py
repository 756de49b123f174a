"""Reading `27.0` as 27, since some languages have no other way to write it."""

from typing import Any


def with_integers(value: Any) -> Any:
    """Copy decoded JSON or MessagePack, with every whole float turned into an integer."""
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if isinstance(value, list):
        return [with_integers(item) for item in value]
    if isinstance(value, dict):
        return {key: with_integers(item) for key, item in value.items()}
    return value
