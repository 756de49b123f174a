// The messages of the protocol. All types are global, which keeps the served JSDoc short.

type Move = number[] | string;
type Pair = [number, number];
/** A cell's index and the character in it. */
type Placed = [number, string];
type Phase = "waiting" | "playing" | "ended";

interface Settings {
	mode: string;
	width: number;
	height: number;
	target: number;
	seconds: number;
	moves: number;
	pace_ms: number;
	level?: string[] | null;
	kinds?: number;
	scoring?: string;
}

interface Player {
	player: string;
	name: string;
	bot: boolean;
	ghost: boolean;
	ready: boolean;
	score: number;
	moves: number;
	board: string | null;
	over: boolean;
	ready_t: number;
	/** The colours of the falling piece and the next three. */
	pieces?: string;
}

interface Result {
	winner: number | null;
	reason: string;
	scores: number[];
	seed: string;
	series: Pair;
}

interface Rematch {
	room: string;
	seat: number;
}

interface Room {
	type: "room";
	room: string;
	v: number;
	phase: Phase;
	seat: number | null;
	settings: Settings;
	players: (Player | null)[];
	starts_at: number | null;
	result: Result | null;
	rematch: Rematch | null;
	quick: boolean;
	seed_chosen: boolean;
	creator: string | null;
	rated: boolean;
	/** The UTC day whose board this is, as YYYY-MM-DD. */
	daily: string | null;
	/** Each seat's wins in this run of rematches. */
	series: Pair;
}

interface Step {
	swapped?: Pair;
	placed?: Placed[];
	cleared?: number[];
	fired?: Placed[];
	made?: Placed[];
	falls?: Pair[];
	new?: Placed[];
	points: number;
}

interface Moved {
	type: "moved";
	v: number;
	seat: number;
	n: number;
	t: number;
	move: Move;
	steps: Step[];
	shuffled: boolean;
	score: number;
	board: string;
	over: boolean;
	ready_t: number;
	pieces?: string;
}

interface Listing {
	room: string;
	phase: Phase;
	mode: string;
	names: string[];
}

interface Welcome {
	type: "welcome";
	player: string;
	name: string;
	token: string;
	now: number;
	lan?: string;
}

interface Refusal {
	type: "error";
	code: string;
	message: string;
	re: string | null;
}

/** A message that moves a room on by one version. */
type RoomEvent =
	Moved | ({ type: "ended"; v: number } & Result) | ({ type: "rematch"; v: number } & Rematch);

type ServerMessage =
	| Room
	| RoomEvent
	| Refusal
	| Welcome
	| { type: "profile"; ratings: Record<string, Rating>; recent: Recent[] }
	| { type: "presence"; online: boolean[]; watching: number }
	| { type: "left" }
	| { type: "hint"; move: Move }
	| { type: "rooms"; rooms: Listing[] }
	| { type: "pong"; now: number };

/** A message that takes a connection into a room. */
type Entrance =
	| {
			type: "create";
			settings?: Partial<Settings>;
			opponent?: string;
			public?: boolean;
			watch?: boolean;
			ghost?: { room: string; seat: number | null };
			daily?: boolean;
	  }
	| { type: "queue"; mode?: string }
	| { type: "join" | "watch"; room: string };

type ClientMessage =
	| Entrance
	| { type: "hello"; name?: string; token?: string; presence?: boolean }
	| { type: "move"; n: number; move: Move }
	| { type: "ready"; ready?: boolean }
	| { type: "kick" | "hint" | "resign" | "rematch" | "leave" | "rooms" | "profile" | "ping" };
