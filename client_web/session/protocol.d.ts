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
	goals?: { collect?: Record<string, number>; ice?: boolean; stones?: boolean; keys?: boolean; empty?: boolean } | null;
	level?: string[] | null;
	kinds?: number;
	refill?: boolean;
	scoring?: "cascade" | "square";
	deadlock?: "end" | "shuffle";
	ice?: string[] | null;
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
		bot?: boolean | null;
		jwt?: string | null;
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
		solo?: boolean | null;
		journey?: string | null;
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
	/** Erase this player's names, ratings and progress, for good. */
	interface Forget {
		type: "forget";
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
	/** Ask for this player's stars and daily record. The fields hand over what a browser has counted by itself. They are heeded once for a player. */
	interface Progress {
		type: "progress";
		streak?: number | null;
		streak_day?: string | null;
		best?: number | null;
	}
	/** Bring another player's name before the operator. */
	interface Report {
		type: "report";
		player: string;
	}
	/** Ask for the server's time. */
	interface Ping {
		type: "ping";
	}
	/** Open a party or a tournament, and be its host. `format` is `rounds` or `arena`. */
	interface CreateEvent {
		type: "create_event";
		format: string;
		rounds?: number | null;
		minutes?: number | null;
		settings?: Partial<Settings> | null;
		name?: string | null;
		break_seconds?: number | null;
		final?: boolean | null;
		made_up?: boolean | null;
		public?: boolean | null;
		starts_at?: number | null;
	}
	/** Play in an event, or return to it, and follow it. */
	interface JoinEvent {
		type: "join_event";
		event: string;
	}
	/** Follow an event as its projector does. */
	interface WatchEvent {
		type: "watch_event";
		event: string;
	}
	/** Stop following the event. If this connection joined it, its player is no longer paired. */
	interface LeaveEvent {
		type: "leave_event";
	}
	/** Pause, and not be paired; or play on. */
	interface SitOut {
		type: "sit_out";
		out?: boolean | null;
	}
	/** The host starts the event. */
	interface StartEvent {
		type: "start_event";
	}
	/** The host changes the options that are given. */
	interface ChangeEvent {
		type: "change_event";
		locked?: boolean | null;
		made_up?: boolean | null;
		paused?: boolean | null;
		final?: boolean | null;
	}
	/** The host puts a player out of the event for good. */
	interface RemovePlayer {
		type: "remove_player";
		player: string;
	}
	/** The host names a player in the event. A blank name gives a made-up one. */
	interface RenamePlayer {
		type: "rename_player";
		player: string;
		name: string;
	}
	/** The host ends the event now. Matches that are on go to whoever leads. */
	interface EndEvent {
		type: "end_event";
	}
	/** The host opens another event like this one, with the same people, and follows that. */
	interface RepeatEvent {
		type: "repeat_event";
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
	| Client.Forget
	| Client.Rooms
	| Client.Online
	| Client.Profile
	| Client.Progress
	| Client.Report
	| Client.Ping
	| Client.CreateEvent
	| Client.JoinEvent
	| Client.WatchEvent
	| Client.LeaveEvent
	| Client.SitOut
	| Client.StartEvent
	| Client.ChangeEvent
	| Client.RemovePlayer
	| Client.RenamePlayer
	| Client.EndEvent
	| Client.RepeatEvent;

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
		site?: string;
		privacy?: string;
		signed_in?: boolean;
		name_fixed?: boolean;
		name_refused?: boolean;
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
		event?: string;
		solo?: boolean;
		journey?: string;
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
		goals?: Record<string, number>;
		ice?: string;
		declared_bot?: boolean;
	}
	/** All that a ghost will play: how many moves, and to what score. */
	interface Run {
		moves: number;
		score: number | null;
	}
	/** The result, with the seed. That is null while other tables of a round still play on it. */
	interface Ended {
		type: "ended";
		v: number;
		winner: number | null;
		reason: string;
		scores: [number, number];
		seed: string | null;
		series: [number, number];
		stars?: number;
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
		goals?: Record<string, number>;
		ice?: string;
	}
	/** One round of clearing and falling. Applying its fields gives the next board. */
	interface Step {
		points: number;
		swapped?: number[];
		placed?: [number, string][];
		cleared?: number[];
		fired?: [number, string][];
		made?: [number, string][];
		falls?: [number, number][];
		new?: [number, string][];
		cracked?: [number, string][];
		thawed?: number[];
	}
	/** This connection is in no room any more. */
	interface Left {
		type: "left";
	}
	/** This player is being forgotten, and the connection closes. Drop the token and the name. */
	interface Forgotten {
		type: "forgotten";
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
		goals_left?: [number, number];
		declared_bots?: boolean[];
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
	/** This player's stars by level, and daily record. `daily` is null until they play `today`. `best` is of all days. `streak` is 0 once a whole day has passed since `streak_day`. */
	interface Progress {
		type: "progress";
		stars: Record<string, number>;
		today: string;
		daily: Server.DailyResult | null;
		yesterday: Server.DailyResult | null;
		best: number;
		streak: number;
		streak_day: string | null;
	}
	/** A player's day on the daily board. `place` is that of the `first` try, among `players`. */
	interface DailyResult {
		day: string;
		best: number;
		first: number | null;
		place: number | null;
		players: number;
	}
	/** An event as one connection sees it. `room` is where its player should be now. `you` is null for someone who does not play. `last` is their latest finished match. */
	interface Event {
		type: "event";
		event: string;
		name: string;
		host: string;
		format: "arena" | "rounds";
		rounds: number | null;
		minutes: number | null;
		break_seconds: number;
		settings: Settings;
		public: boolean;
		locked: boolean;
		made_up: boolean;
		paused: boolean;
		final: boolean;
		phase: "ended" | "playing" | "waiting";
		stage: "arena" | "break" | "closing" | "ended" | "final" | "lobby" | "round";
		round: number;
		next_at: number | null;
		players: number;
		again: string | null;
		room: string | null;
		you: Server.Standing | null;
		last: Server.Match | null;
		leaders: Server.Standing[];
	}
	/** One line of the standings. `score` is the sum of the player's scores in their games. */
	interface Standing {
		place: number;
		player: string;
		name: string;
		points: number;
		score: number;
		wins: number;
		draws: number;
		losses: number;
		streak: number;
		status: "absent" | "free" | "playing" | "removed" | "resting";
		declared_bot?: boolean;
	}
	/** One table. While it is `live`, it has no `scores`. A removed player's name is empty. */
	interface Match {
		room: string;
		round: number;
		players: [string, string];
		names: [string, string];
		live: boolean;
		winner: number | null;
		scores: [number, number] | null;
		reason: string | null;
	}
	/** The top of the standings and the top tables, for the host and for those who watch. */
	interface Standings {
		type: "standings";
		event: string;
		standings: Server.Standing[];
		tables: Server.Match[];
	}
	/** The live scores of the top tables: a passing signal to the host and to those who watch. */
	interface Scores {
		type: "scores";
		event: string;
		tables: Server.LiveTable[];
	}
	/** How a match stands. In a fight, `loads` is what lies on each board or waits for it. */
	interface LiveTable {
		room: string;
		scores: [number, number];
		leader: number | null;
		loads: [number, number] | null;
		starts_at: number | null;
		goals_left?: [number, number] | null;
	}
	/** This connection follows no event any more. */
	interface LeftEvent {
		type: "left_event";
		event: string | null;
	}
	/** The answer to `report`. */
	interface Reported {
		type: "reported";
		player: string;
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
		until?: number;
	}
}

type ServerMessage =
	| Server.Welcome
	| Server.Room
	| Server.Moved
	| Server.Ended
	| Server.Rematch
	| Server.Left
	| Server.Forgotten
	| Server.Presence
	| Server.Emote
	| Server.Steered
	| Server.Hint
	| Server.Rooms
	| Server.Online
	| Server.Profile
	| Server.Progress
	| Server.Event
	| Server.Standings
	| Server.Scores
	| Server.LeftEvent
	| Server.Reported
	| Server.Pong
	| Server.Error;
