// The session, its state, and short names for the parts of the protocol that the page uses most.

type Room = Server.Room;
type Player = Server.Player;
type Moved = Server.Moved;
type Step = Server.Step;
type Result = Server.Ended;
type Refusal = Server.Error;
type Move = Moved["move"];
type Pair = [number, number];
/** A cell's index and the character in it. */
type Placed = [number, string];
/** Settings as someone gives them: the server fills in the rest. */
type Chosen = Partial<Settings>;

/** A message that moves a room on by one version. */
type RoomEvent = Server.Moved | Server.Ended | Server.Rematch;
/** A request that takes a connection into a room. */
type Entrance = Client.Create | Client.Queue | Client.Join | Client.Watch;
/** A request that a player makes from within a room, and that must not be lost. */
type Act =
	| Client.Resign
	| Required<Client.Ready>
	| Client.Rematch
	| Client.AddBot
	| Client.Kick
	| Client.Create
	| Client.Queue;
/** Where a player is between a match and its rematch. */
type Whereabouts = NonNullable<Server.Presence["rematch"]>[number];

/** Sent to the socket, it comes back once all that was sent before it has been answered.
 * Those of an event have a `label`. */
type Fence = { type: "fence"; label?: "door" | "receipt" };
/** The connection has ended. If that was `planned`, the next one is already being opened. */
type Dropped = { type: "dropped"; planned: boolean; refusal: Refusal | null };
/** What the player wants. */
type Wish =
	{ type: "enter"; entrance: Entrance } | { type: "act"; request: Act } | { type: "exit" };
/** Anything that changes the state. */
type Message = ServerMessage | Fence | Dropped | Wish;

/** Why the player is not in the room that they wanted. */
type TurnedAway =
	| { cause: "refused"; refusal: Refusal; entrance: Entrance }
	| { cause: "unseated"; room: string }
	| { cause: "unqueued"; mode: string }
	| { cause: "deleted" };

interface State {
	link: "connecting" | "online" | "lost";
	/** Why the server refused the last `hello`, if it did. */
	barred: Refusal | null;
	welcome: Server.Welcome | null;
	/** How many players were connected, at the last answer to `online`. */
	crowd: number | null;
	/** The last answers to `rooms`, `profile` and `progress`. */
	listings: Server.Listing[] | null;
	profile: Server.Profile | null;
	progress: Server.Progress | null;
	/** The way into the room that is wanted. It is sent again on each new connection. */
	entrance: Entrance | null;
	room: Room | null;
	/** Whether `room` is up to date. If not, the whole of it has been asked for. */
	synced: boolean;
	/** For each seat, whether it is taken by someone who has no connection. */
	away: boolean[];
	/** For each seat, from the end of a match until its rematch starts. */
	whereabouts: Whereabouts[] | null;
	/** How many spectators the room has. */
	watching: number;
	/** The last act, until the room shows its effect. It is sent again on each new connection. */
	kept: Act | null;
	/** The `unavailable` that has answered the entrance, until something better does. */
	hitch: Refusal | null;
	/** Whether the server has put the player out, and the reason is not yet known. */
	unseated: boolean;
	turnedAway: TurnedAway | null;
	/** The code of the room that the server last spoke of, wanted or not. */
	place: string | null;
	/** How many fences have not come back. */
	fences: number;
	outbox: (ClientMessage | Fence)[];
}

interface Socket {
	/** Drops the message while offline. */
	send(message: ClientMessage | Fence): void;
	/** The latest round trip, in milliseconds. */
	trip(): number;
	/** Unix milliseconds on the server's clock. */
	now(): number;
	/** Replaces the connection, since each has only one `hello`. */
	greetAgain(): void;
	close(): void;
}

/** Takes each message that is not late, with the state after it. */
type Listener = (state: State, message: Message) => void;

interface Session extends Omit<Socket, "greetAgain"> {
	readonly state: State;
	subscribe(listener: Listener, until?: AbortSignal): void;
	/** Enters a room as soon as there is a connection, and again after each loss of it. */
	enter(entrance: Entrance): void;
	/** Makes a request in the present room, and keeps it through any loss of the connection. */
	act(request: Act): void;
	leave(): void;
	/** Lets the server know the player's name, if that has changed. */
	updateName(): void;
	online(): boolean;
}
