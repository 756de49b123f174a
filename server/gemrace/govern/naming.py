"""Which names may be shown: the operator's renames, filter, or made-up names only."""

from functools import lru_cache

from gemrace.config import Config
from gemrace.govern.register import Register
from gemrace.govern.word_list import WordList, read_word_list
from gemrace.players.identity import clean_text, made_up_name
from gemrace_core.event.plans import MAX_NAME
from gemrace_core.protocol.requests import NAME_LENGTH
from gemrace_core.refusals import Refused


class Naming:
    def __init__(self, config: Config, register: Register) -> None:
        words = read_word_list(config.name_filter) if config.name_filter else WordList()
        self._forbids = lru_cache(4096)(words.forbids)
        self._made_up_only = config.made_up_names
        self._register = register

    def shown(self, player: str, name: str) -> str:
        """What stands for a name that this person has chosen, now or earlier."""
        if imposed := self._register.names.get(player):
            return imposed
        return made_up_name(player) if self._made_up_only or self._forbids(name) else name

    def is_fixed(self, player: str) -> bool:
        return self._made_up_only or player in self._register.names

    def by_host(self, player: str, asked: str) -> str:
        """What a host may call a player of their event, or raise `Refused`."""
        if player in self._register.names:
            raise Refused("name_refused", "The operator has fixed this player's name.")
        name = clean_text(asked, NAME_LENGTH)
        if name and self._made_up_only:
            raise Refused("name_refused", "This server allows only made-up names.")
        return self._checked(name)

    def of_event(self, asked: str | None) -> str | None:
        """With made-up names only, an event has none."""
        if self._made_up_only:
            return None
        self._checked(clean_text(asked or "", MAX_NAME))
        return asked

    def _checked(self, name: str) -> str:
        if self._forbids(name):
            raise Refused("name_refused", "That name is not allowed here. Please choose another.")
        return name
