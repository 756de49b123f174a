"""Room logs, built as a server builds them but with the time passed in."""

from msgspec.structs import replace

from gemrace_core.modes import parse_settings
from gemrace_core.replay.recording import replay_lines
from gemrace_core.room import commands, entries, schedule
from gemrace_core.room.state import apply

ANN, BOB, CY = (commands.Person(name.lower(), name) for name in ("Ann", "Bob", "Cy"))


class Log:
    def __init__(self, seed="seed", *, quick=False, **settings):
        self.room, self.entries = None, []
        created = commands.describe(seed, parse_settings(settings), seed)
        self.add([replace(created, quick=quick, creator="ann")])

    def add(self, more):
        for entry in more:
            self.room, _ = apply(self.room, entries.unpack(entries.pack(entry)))
            self.entries.append(entry)

    def wait(self, now):
        while due := schedule.due(self.room, now, 0):
            self.add(due)
        return self

    def do(self, now, command, *arguments):
        self.wait(now)
        self.add(command(*arguments, self.room, now))
        return self.wait(now)

    def start(self):
        for person in (ANN, BOB):
            self.do(0, commands.join, person)
        for person in (ANN, BOB):
            self.do(0, commands.ready, person.player, True)
        return self

    @property
    def replay(self):
        return b"".join(replay_lines(self.entries))


def bots_play(seed, first, second, **settings):
    log = Log(seed, **settings)
    log.add([commands.seat_bot(first, 0, 0), commands.seat_bot(second, 1, 0)])
    return log.wait(0).wait(3_600_000)


def moves_in(log):
    return [entry for entry in log.entries if isinstance(entry, entries.Moved)]
