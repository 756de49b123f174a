"""Logging a lasting fault once as it begins and once as it ends."""

import logging

MOST_CAUSES = 5
"""A fault can change its cause while it lasts. So many different ones are logged."""

log = logging.getLogger("gemrace")


class Alarm:
    """One thing that can go wrong. `cause` says why it is wrong now, or is None."""

    def __init__(self, fault: str, mended: str) -> None:
        self.cause: str | None = None
        self._fault = fault
        self._mended = mended
        self._logged: set[str] = set()

    def set(self, cause: object) -> None:
        self.cause = str(cause)
        if self.cause not in self._logged and len(self._logged) < MOST_CAUSES:
            self._logged.add(self.cause)
            log.warning("%s cause=%r", self._fault, self.cause)

    def clear(self) -> None:
        if self.cause is not None:
            log.info("%s", self._mended)
        self.cause = None
        self._logged.clear()
