"""Logging a lasting fault once as it begins and once as it ends."""

import logging

log = logging.getLogger("gemrace")


class Alarm:
    """One thing that can go wrong. `cause` says why it is wrong now, or is None."""

    def __init__(self, fault: str, mended: str) -> None:
        self.cause: str | None = None
        self._fault = fault
        self._mended = mended

    def set(self, cause: object) -> None:
        if self.cause is None:
            log.warning("%s cause=%r", self._fault, str(cause))
        self.cause = str(cause)

    def clear(self) -> None:
        if self.cause is not None:
            log.info("%s", self._mended)
        self.cause = None
