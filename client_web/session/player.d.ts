// Who a tab plays as, and what the browser keeps of them.

type Area = "localStorage" | "sessionStorage";

/** What the browser remembers of a player. */
interface Profile {
	/** Tells this profile from those of other tabs. */
	id?: string;
	/** Whether a tab was using it when last heard of. */
	open?: boolean;
	/** With none, the server makes one up. */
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

interface DailyRecord {
	/** The last UTC day played, counted from 1970; 0 if there is none. */
	day: number;
	/** The best score of that day. */
	today: number;
	best: number;
	streak: number;
}
