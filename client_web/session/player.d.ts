// Who a tab plays as, and what the browser keeps of them.

type Area = "localStorage" | "sessionStorage";

/** What the browser remembers of a player. */
interface Profile {
	/** With none, the server makes one up. */
	name?: string;
	token?: string;
	/** Whether its owner has had the chance to choose a name. */
	introduced?: boolean;
	/** Where storage is blocked, all tabs take the profile with the lowest. */
	rank?: number;
}

/** A player on their way from another device. */
interface Carried {
	token: string;
	name: string;
}

/** The functions that change who the tab is all reload the page, at `hash` if that is given. */
interface Identity {
	profile: Profile;
	/** Whether this tab is a second player, who lasts only as long as it does. */
	guest: boolean;
	remember(changes: Profile): void;
	/** The browser's lasting player. It is another than `profile` for a guest, or after a transfer. */
	usual(): Profile;
	/** Tells of each change that another tab makes to the lasting player. */
	subscribe(listener: () => void, until?: AbortSignal): void;
	/** Makes this the browser's lasting player, even from a guest's tab. */
	adopt(player: Carried): void;
	becomeGuest(hash: string): void;
	becomeUsual(hash?: string): void;
	/** Has a reload bring this tab's player back as a guest, now that the browser has another. */
	keepAsGuest(): void;
	/** Deletes what the browser keeps of this player. The page must then be loaded again. */
	forget(): void;
}

/** What a tab tells the others of itself. */
interface Tab {
	player: string | null;
	/** The room in which it has a seat. */
	room: string | null;
	/** The room or the queue in which it waits for an opponent. */
	waitsIn: string | null;
	inSight: boolean;
}

interface DailyRecord {
	/** The best score of today, or null if it has not been played. */
	today: number | null;
	best: number;
	streak: number;
}
