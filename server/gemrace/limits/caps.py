"""How much one client may ask for. docs/limits.md explains each number."""

MAX_FRAME_BYTES = 16 * 1024
FLOOD_FACTOR = 25
HELLO_SECONDS = 10
PING_SECONDS = 20
MAX_SPECTATORS = 2000
MAX_EVENT_WATCHERS = 200
WATCHERS_FOR_A_STEER = 100  # a steer counts once more for each so many who see it
REMATCHES_FOLLOWED = 200

MAX_UNSENT_BYTES = 512 * 1024
ROOMY_CONNECTIONS, MAX_UNSENT_BYTES_OF_OTHERS = 64, 128 * 1024
"""Past so many connections of one address, each further one may hold only this much."""

ROOM_COST = 5
"""What a message that can make a room counts for against `--rate`."""

CONNECTIONS_OF_ADDRESS, CONNECTIONS_OF_PLAYER = 500, 20
SPARE_SOCKETS = 50
"""How many past a cap are let in, to be told of it in the protocol. More are refused by HTTP."""

HTTP_SOCKETS_OF_ADDRESS = 600
MAX_HEADER_BYTES = 32 * 1024
HTTP_STALL_SECONDS = 60
DOWNLOADS_OF_ADDRESS = 4  # at a time; the others wait their turn
DOWNLOAD_SECONDS = 45  # until its first bytes are ready
MAX_UPLOAD_BYTES = 1024 * 1024  # of a replay file; nginx lets as much through by default
MAX_UPLOAD_LINE = 16 * 1024  # in characters

WAITING_ROOMS_OF_ADDRESS, WAITING_ROOMS_OF_PLAYER = 300, 100
WAITING_ROOM_SECONDS = 3600  # how long one counts
LISTED_ROOMS_OF_ADDRESS = 60

PUBLIC_EVENT_COST = 6
"""What an event on the public list counts for, so that one address cannot fill that at once."""

ROOM_BYTES = 2500
"""What a usual match takes in the store. A room that will take more counts as several."""

# Each of these is so many a second, after a first burst of so many.
ROOMS_OF_ADDRESS = 5, 3000
EVENTS_OF_ADDRESS = 1 / 60, 60
REQUESTS_OF_ADDRESS = 20, 600
GUESSES_OF_ADDRESS = 1, 200
ADMIN_GUESSES_OF_ADDRESS = 1 / 60, 10
REPORTS_OF_ADDRESS = 1 / 60, 30
FORGETS_OF_ADDRESS = 1 / 60, 40
GUESSES_OF_CONNECTION = 0.5, 20
EMOTES_OF_SEAT = 0.33, 3
STEERS_OF_SEAT = 15, 30
PROMPT_CPU_OF_ADDRESS = 0.2, 0.01  # in seconds; past it, work waits its turn
