// What the loader, the router and the screens share. All types are global, which keeps JSDoc short.

/** What the server says of the page's files. */
interface Manifest {
	version: string;
	/** The module that starts the page. */
	entry: "main.js" | "admin/main.js";
	/** For each file, those that it needs, by their places in this same list. */
	needs: Record<string, number[]>;
}

/** Each is a folder of screens/ whose screen.js has a `mount`. */
type ScreenName =
	| "home"
	| "play"
	| "journey"
	| "daily"
	| "code"
	| "invitation"
	| "match"
	| "replay"
	| "editor"
	| "standings"
	| "watch"
	| "tv"
	| "party"
	| "host"
	| "projector"
	| "results";

/** The modules that are loaded on demand. */
type Entries = Record<`screens/${ScreenName}/screen.js`, { mount(app: App): HTMLElement }> & {
	"main.js": typeof import("./main.js");
	"admin/main.js": typeof import("./admin/main.js");
	"modes/swap.js": typeof import("./modes/swap.js");
	"screens/privacy/dialog.js": typeof import("./screens/privacy/dialog.js");
	"screens/party/usher.js": typeof import("./screens/party/usher.js");
	"screens/login/dialog.js": typeof import("./screens/login/dialog.js");
	"screens/help/dialog.js": typeof import("./screens/help/dialog.js");
};
type Entry = keyof Entries;

interface Loader {
	version: string;
	/** Imports a module, with its styles and words. If a file is missing, the page may reload. */
	load<Path extends Entry>(entry: Path): Promise<Entries[Path]>;
	/** Brings into the cache what `load` will need. */
	prefetch(entries: Entry[]): void;
	/** Fetches a file of this version of the page, such as data. */
	fetch(path: string): Promise<Response>;
	/** Reloads the page and says so, unless this version has lately done that for the same cause. */
	reloadOnce(cause: "missing" | "outdated"): boolean;
}

/** What a screen is given. */
interface App {
	loader: Loader;
	identity: Identity;
	session: Session;
	/** The fields of the address, after its `#`. */
	address: URLSearchParams;
	/** Aborts when the player leaves the screen. */
	signal: AbortSignal;
	/** Opens the match screen, as a new page in the browser's history. */
	enter(entrance: Entrance): void;
	/** Goes to where the present address leads. */
	route(): void;
	/** Enters the room that the present address names, with no invitation first. */
	follow(): void;
	openHelp(): void;
}

/** The parts of that which outlast the screen. */
type Visit = Pick<App, "loader" | "session" | "route" | "follow">;

type Child = Node | string | false | null | undefined;
type Label = Child | Child[];

interface Preferences {
	sound: boolean;
	hints: boolean;
	/** Whether the emotes of others are shown. */
	emotes: boolean;
	/** The system's, if not set. */
	theme?: "light" | "dark";
	/** A folder of lang/. The browser's, if not set. loader.js reads it too. */
	language?: string;
	/** The mode that was last played. */
	mode?: string;
	usual?: UsualGame;
}

/** What home's main button starts. */
interface UsualGame {
	/** The name of a preset. */
	game: string;
	entrance: Client.Queue | Client.Create;
}

/** A link to a room, as it was found in some text. */
interface RoomLink {
	code: string;
	/** The address that it stands for, tidied. */
	hash: string;
	/** The text before the link's fields, which ends with the server's address if it has one. */
	before: string;
}

/** The parts of the answer to `GET api/rooms/CODE` that tell where a code leads. */
interface RoomOutline extends Pick<Room, "room" | "phase" | "settings" | "daily"> {
	players: (Pick<Player, "player" | "name" | "score"> | null)[];
	winner: number | null;
}

/** That a player sat in a room when it was last seen. */
interface SeatNote extends Pick<Room, "room" | "phase" | "journey"> {
	player: string;
	/** Whether the game has no clock, and so can wait. */
	untimed?: boolean;
}

/** The party that a player was in `at` some time, or the one that they have `left`. */
interface PartyNote {
	event?: string;
	over?: boolean;
	at?: number;
	left?: string;
}

type HeldSeat = SeatNote & Partial<Pick<RoomOutline, "players">>;
