// The messages of the protocol. Written by scripts/schema.py: do not edit.

/** A setting that only some modes have is optional. */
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
	refill?: boolean;
	scoring?: "cascade" | "square";
	deadlock?: "end" | "shuffle";
	specials?: boolean;
	garbage?: boolean;
	hold?: boolean;
	handicap?: number;
	handicap_seat?: number;
}

declare namespace Client {
	/** Comes first, once. */
	interface Hello {
		type: "hello";
		name?: string | null;
		token?: string | null;
		presence?: boolean | null;
	}
	/** Open a room, and take seat 0 or watch. */
	interface Create {
		type: "create";
		settings?: Partial<Settings> | null;
		seed?: string | null;
		public?: boolean | null;
		opponent?: string | null;
		watch?: boolean | null;
		ghost?: Client.Ghost | null;
		daily?: boolean | null;
		warm_up?: boolean | null;
	}
	/** A player of a finished match: by default its winner. */
	interface Ghost {
		room: string;
		seat?: number | null;
	}
	/** Return to this player's seat, or take the lowest free one. */
	interface Join {
		type: "join";
		room: string;
		latest?: boolean | null;
	}
	/** Enter a room as a spectator. */
	interface Watch {
		type: "watch";
		room: string;
		latest?: boolean | null;
	}
	/** Find a quick match. */
	interface Queue {
		type: "queue";
		mode?: string | null;
	}
	/** Agree to start, or take that back. */
	interface Ready {
		type: "ready";
		ready?: boolean | null;
	}
	/** Free one seat, if `player` is still in it, or those of other players who are not ready. */
	interface Kick {
		type: "kick";
		seat?: number | null;
		player?: string | null;
	}
	/** Give the free seat of this room to a bot. */
	interface AddBot {
		type: "add_bot";
		opponent: string;
	}
	/** Play move number `n`, counting from 0. */
	interface Move {
		type: "move";
		n: number;
		move: number[] | string;
	}
	/** Show the others where the piece of move `n` is now. Only a refusal is answered. */
	interface Steer {
		type: "steer";
		n: number;
		colour: number;
		x: number;
		y: number;
		turns: number;
	}
	/** Show everyone in the room one of the fixed emotes. */
	interface Emote {
		type: "emote";
		emote: "hello" | "nice" | "oops" | "taunt" | "thanks" | "wow";
	}
	/** Ask for a legal move. */
	interface Hint {
		type: "hint";
	}
	/** Give up the match. */
	interface Resign {
		type: "resign";
	}
	/** Offer or accept a rematch. */
	interface Rematch {
		type: "rematch";
	}
	/** Leave the room. */
	interface Leave {
		type: "leave";
	}
	/** List the public rooms. */
	interface Rooms {
		type: "rooms";
		scores?: boolean | null;
	}
	/** Ask how many players are connected. */
	interface Online {
		type: "online";
	}
	/** Ask for this player's ratings and recent matches. */
	interface Profile {
		type: "profile";
	}
	/** Ask for the server's time. */
	interface Ping {
		type: "ping";
	}
}

type ClientMessage =
	| Client.Hello
	| Client.Create
	| Client.Join
	| Client.Watch
	| Client.Queue
	| Client.Ready
	| Client.Kick
	| Client.AddBot
	| Client.Move
	| Client.Steer
	| Client.Emote
	| Client.Hint
	| Client.Resign
	| Client.Rematch
	| Client.Leave
	| Client.Rooms
	| Client.Online
	| Client.Profile
	| Client.Ping;

declare namespace Server {
	/** The answer to `hello`. `page` is the version of the page that this server serves. */
	interface Welcome {
		type: "welcome";
		player: string;
		name: string;
		token: string;
		now: number;
		lan?: string;
		page?: string;
	}
	/** The whole state of a room. It replaces all that the client knew. */
	interface Room {
		type: "room";
		room: string;
		v: number;
		rules: number;
		phase: "ended" | "playing" | "waiting";
		seat: number | null;
		settings: Settings;
		commitment: string;
		seed_chosen: boolean;
		players: (Server.Player | null)[];
		now: number;
		starts_at: number | null;
		result: Server.Ended | null;
		rematch: Server.Rematch | null;
		quick: boolean;
		creator: string | null;
		rated: boolean;
		daily: string | null;
		series: [number, number];
		previous?: string;
		warm_up?: boolean;
		incoming?: [number, number];
		waiting?: [Server.Volley[], Server.Volley[]];
	}
	/** One seat of a room. */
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
		pieces?: string | null;
		held?: string;
		run?: Server.Run;
	}
	/** All that a ghost will play: how many moves, and to what score. */
	interface Run {
		moves: number;
		score: number | null;
	}
	/** The result, with the seed. */
	interface Ended {
		type: "ended";
		v: number;
		winner: number | null;
		reason: string;
		scores: [number, number];
		seed: string;
		series: [number, number];
	}
	/** The player in `seat` waits for a rematch in `room`. */
	interface Rematch {
		type: "rematch";
		v: number;
		room: string;
		seat: number;
	}
	/** Stones or rows that wait beside a board. They can land at the end of its first move whose time is at least `t`, and whose number is at least `n`. Rows have their gap in column `gap`. */
	interface Volley {
		count: number;
		t?: number;
		n?: number;
		gap?: number | null;
	}
	/** A move was accepted and stored. */
	interface Moved {
		type: "moved";
		v: number;
		seat: number;
		n: number;
		t: number;
		move: number[] | string;
		steps: Server.Step[];
		shuffled: boolean;
		score: number;
		board: string;
		over: boolean;
		ready_t: number;
		pieces?: string;
		held?: string;
		attack?: number;
		cancelled?: number;
		incoming?: [number, number];
		waiting?: [Server.Volley[], Server.Volley[]];
	}
	/** One round of clearing and falling. Applying the fields in order gives the next board. */
	interface Step {
		points: number;
		swapped?: number[];
		placed?: [number, string][];
		cleared?: number[];
		fired?: [number, string][];
		made?: [number, string][];
		falls?: [number, number][];
		new?: [number, string][];
	}
	/** This connection is in no room any more. */
	interface Left {
		type: "left";
	}
	/** Which seats are connected, and how many spectators. Sent only if `hello` asked for it. */
	interface Presence {
		type: "presence";
		online: boolean[];
		watching: number;
		rematch?: ("deciding" | "gone" | "offline" | "waiting")[];
	}
	/** The player in `seat` has made an emote. */
	interface Emote {
		type: "emote";
		seat: number;
		emote: "hello" | "nice" | "oops" | "taunt" | "thanks" | "wow";
	}
	/** Where the player in `seat` says that their piece is. */
	interface Steered {
		type: "steered";
		seat: number;
		n: number;
		colour: number;
		x: number;
		y: number;
		turns: number;
	}
	/** A legal move. */
	interface Hint {
		type: "hint";
		move: number[] | string;
	}
	/** The public rooms that have not ended, newest first. */
	interface Rooms {
		type: "rooms";
		rooms: Server.Listing[];
	}
	/** A public room. The optional fields come only if scores were asked for. */
	interface Listing {
		room: string;
		phase: "ended" | "playing" | "waiting";
		mode: string;
		names: string[];
		players?: string[];
		scores?: [number, number];
		rated?: boolean;
		loads?: [number, number];
	}
	/** How many players are connected, on all nodes. */
	interface Online {
		type: "online";
		players: number;
	}
	/** This player's ratings by mode, and their latest matches, newest first. */
	interface Profile {
		type: "profile";
		ratings: Record<string, Server.Rating>;
		recent: Server.Recent[];
	}
	/** A player's standing in one mode. */
	interface Rating {
		rating: number;
		games: number;
	}
	/** A match that a player finished. `rating` and `change` are null unless it was rated. */
	interface Recent {
		room: string;
		mode: string;
		ended: number;
		seat: number;
		names: string[];
		scores: number[];
		winner: number | null;
		rating: number | null;
		change: number | null;
		ghost: boolean;
	}
	/** The server's time. */
	interface Pong {
		type: "pong";
		now: number;
	}
	/** A message was refused. If a level is at fault, `row` and `column` count from 1. Bad settings have a `cause` for programs to act on, and name the `setting` at fault. */
	interface Error {
		type: "error";
		code: string;
		message: string;
		re: string | null;
		n?: number;
		row?: number;
		column?: number;
		cause?: string;
		setting?: string;
	}
}

type ServerMessage =
	| Server.Welcome
	| Server.Room
	| Server.Moved
	| Server.Ended
	| Server.Rematch
	| Server.Left
	| Server.Presence
	| Server.Emote
	| Server.Steered
	| Server.Hint
	| Server.Rooms
	| Server.Online
	| Server.Profile
	| Server.Pong
	| Server.Error;
