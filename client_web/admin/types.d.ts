// What the admin routes answer with.

declare namespace Admin {
	/** Asks a route. It rejects with an `Error` whose message is for the operator. */
	type Ask = <Answer>(method: string, path: string, body?: object) => Promise<Answer>;

	/** What a list is given. */
	interface Desk {
		ask: Ask;
		/** Opens a player's record. */
		open(player: string, name: string): void;
		/** Asks for the list again. */
		refresh(): void;
		/** Says why something could not be done. */
		fail(error: Error): void;
	}

	interface List {
		/** The fields of the query that can narrow it. A list that has some can be searched too. */
		filters: ("online" | "banned" | "live")[];
		fetch(desk: Desk, query: URLSearchParams): Promise<{ rows: HTMLElement[]; summary: string }>;
	}

	interface Known {
		player: string;
		name: string;
		names: string[];
		online: boolean;
		room: string | null;
		played: number | null;
		ratings: Server.Profile["ratings"];
		ban: { until: number | null } | null;
		renamed: boolean;
		unlisted: boolean;
	}

	interface Record extends Known {
		recent: Server.Profile["recent"];
		stars: number;
		reports: Report | null;
	}

	interface Match extends Pick<Room, "room" | "phase" | "settings"> {
		players: (Pick<Player, "player" | "name" | "bot" | "ghost" | "score"> | null)[];
		ended: number | null;
	}

	interface Report {
		player: string;
		names: string[];
		count: number;
		at: number;
	}

	interface Flag {
		player: string;
		name: string;
		room: string;
		ended: number;
		accuracy: number;
		spread: number;
	}
}
