"""An event's log with the time passed in, and results that the test makes up."""

from msgspec.structs import replace

from gemrace_core.event import commands, entries, plans, schedule, tables
from gemrace_core.event.state import apply
from gemrace_core.event.views import View
from gemrace_core.protocol.requests import CreateEvent
from gemrace_core.room.commands import Person

OPENED = 1_800_000_000_000


class Hall:
    """The host's id is "host". Each player's id is their name."""

    def __init__(self, players="", kind="rounds", **fields):
        length = {"minutes": 5} if kind == "arena" else {"rounds": 3}
        created = plans.plan(CreateEvent(kind, **length | fields), "host", OPENED)
        self.event, self.now = None, OPENED
        self.add([replace(created, at=OPENED, code="PARTY2", secret="secret")])
        for player in players:
            self.join(player)

    def add(self, more):
        for entry in more:
            self.event = apply(self.event, entries.unpack(entries.pack(entry)))

    def wait(self, ms=0):
        """Let time pass, and hold `due` to what `deadline` has promised."""
        until = self.now + ms
        while (at := schedule.deadline(self.event)) is not None and at <= until:
            if at > self.now:
                assert not schedule.due(self.event, at - 1)
            self.now = max(self.now, at)
            due = schedule.due(self.event, self.now)
            assert due
            assert all(each.tables for each in due if isinstance(each, entries.Paired))
            self.add(due)
        self.now = until
        return self

    def do(self, command, *arguments):
        self.add(command(*arguments, self.event, self.now))
        return self.wait()

    def host(self, command, *arguments):
        return self.do(command, "host", *arguments)

    def change(self, **changes):
        return self.host(commands.change, changes)

    def join(self, player, name=None):
        return self.do(commands.join, Person(player, name or player), f"Made-up {player}")

    def start(self):
        return self.host(commands.start)

    def score(self, room, *result):
        self.do(tables.call, [room], []).do(tables.score, [entries.Scored(0, room, *result)])
        return self.do(tables.end_round, self.event.round)

    def win(self, *winners, score=100):
        for player in winners:
            table = self.event.tables[self.event.entrants[player].table]
            seat = table.players.index(player)
            self.score(table.room, "time", seat, (score * (1 - seat), score * seat))
        return self

    @property
    def pairs(self):
        return {"".join(sorted(table.players)) for table in self.event.tables.values()}

    @property
    def view(self):
        return View(self.event, 0)

    def rows(self, *columns):
        return [tuple(getattr(row, name) for name in columns) for row in self.view.rows()]

    def seen_by(self, player):
        return self.view.seen_by(player)
