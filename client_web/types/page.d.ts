// What the screens share.

type Stop = () => void;
type Send = (message: ClientMessage) => void;
/** Milliseconds since the match's start; negative during the countdown. */
type Clock = () => number;
type Child = Node | string | false | null | undefined;
type TextKey =
	keyof typeof import("../lang/en.js").default | keyof typeof import("../lang/en.extra.js").default;
type Area = "localStorage" | "sessionStorage";
type Words = Record<TextKey, string>;

/** What the browser remembers of a player. */
interface Profile {
	/** Tells this profile from those of other tabs. */
	id?: string;
	/** Whether a tab was using it when last heard of. */
	open?: boolean;
	name?: string;
	token?: string;
	/** Whether its owner has had the chance to choose a name. */
	introduced?: boolean;
}

/** A player on their way from another device. */
interface Carried {
	token: string;
	name: string;
}

interface Identity {
	profile: Profile;
	remember(changes: Profile): void;
	/** Makes this the browser's lasting player, even from a guest's tab. */
	adopt(player: Carried): void;
}

/** What every screen is given. */
interface App {
	identity: Identity;
	/** Opens the match screen, as a new page in the browser's history. */
	enter(entrance: Entrance): void;
}

/** A screen that is showing. */
interface Mounted {
	element: HTMLElement;
	unmount: Stop;
}

/** What a room's cards need besides the room. */
interface Visit {
	send: Send;
	now: Socket["now"];
	/** The viewer's last matches, asked for once a rated one has ended. */
	recent: Recent[];
	/** For each seat, whether it is taken by someone who has no connection. */
	away: boolean[];
	/** The viewer's own id. */
	player?: string;
	/** The server's address on its network, if the page was opened on the server's machine. */
	lan?: string;
}

/** The race that the match screen is showing. */
interface LiveRace {
	code: string;
	view: RaceView;
	/** Null for a spectator. */
	controls: Controls | null;
	clock: Clock;
}

interface Socket {
	/** Drops the message while offline: every screen asks for the present state on `welcome`. */
	send: Send;
	online(): boolean;
	/** The latest round trip, in milliseconds. */
	trip(): number;
	/** Unix milliseconds on the server's clock. */
	now(): number;
	close: Stop;
}

interface Preferences {
	sound: boolean;
	hints: boolean;
	/** The system's, if not set. */
	theme?: "light" | "dark";
	/** The mode of quick matches, invitations and bots. */
	mode?: string;
}
