// The event that a session follows. The page calls any event a party.

/** A request that makes a connection follow an event. */
type EventEntrance = Client.CreateEvent | Client.JoinEvent | Client.WatchEvent;
/** A request within the event. Each is safe to repeat. */
type EventCommand =
	| Client.SitOut
	| Client.StartEvent
	| Client.ChangeEvent
	| Client.RemovePlayer
	| Client.RenamePlayer
	| Client.EndEvent
	| Client.RepeatEvent;

type PartyWish =
	| { type: "follow"; entrance: EventEntrance }
	| { type: "command"; request: EventCommand }
	| { type: "sight"; hidden: boolean }
	| { type: "unwatch" | "unfollow" | "retry" };

interface PartyState {
	/** The event that is wanted, or the request that is to open it. */
	code: string | null;
	plan: Client.CreateEvent | null;
	/** Whether this tab has joined it, and whether it watches. It can do both. */
	playing: boolean;
	watching: boolean;
	/** The latest messages. They stay while the link is down. Only a watcher gets the last two. */
	event: Server.Event | null;
	standings: Server.Standings | null;
	scores: Server.Scores | null;
	/** Whether `event` has come over the present connection. */
	synced: boolean;
	/** Why creating, joining or watching failed. A deleted event is `no_such_event` with no `re`. */
	refusal: Refusal | null;
	/** Why the last command was refused, until the next one is given. */
	declined: Refusal | null;
	/** An `unavailable`, until its request is sent again. */
	hitch: Refusal | null;
	/** The commands that have not been answered, and whether the first is on its way. */
	commands: EventCommand[];
	commanding: boolean;
	online: boolean;
	hidden: boolean;
	/** The code of the event that the server last spoke of, wanted or not. */
	place: string | null;
	/** How many fences before a change of event have not come back. */
	doors: number;
	outbox: (ClientMessage | Fence)[];
}

interface Party {
	readonly state: PartyState;
	subscribe(listener: (state: PartyState) => void, until?: AbortSignal): void;
	/** These three hold through any loss of the connection, and leave any other event. */
	create(plan: Omit<Client.CreateEvent, "type">): void;
	join(code: string): void;
	watch(code: string): void;
	/** Commands are sent in order, and each is kept until it has been answered. */
	command(request: EventCommand): void;
	/** For a screen that closes. It leaves the event, unless this tab also plays in it. */
	stopWatching(): void;
	leave(): void;
}
