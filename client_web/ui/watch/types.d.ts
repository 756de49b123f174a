// What the screens for watching know of a match that they are not in.

/** A finished match, as `api/recent` gives it. */
interface Finished {
	room: string;
	settings: Settings;
	players: Pick<Player, "player" | "name" | "bot" | "declared_bot" | "ghost" | "score">[];
	rated: boolean;
	winner: number | null;
	loads?: number[];
}

/** What a card shows of a match, live or finished. */
interface Fixture {
	room: string;
	phase: Room["phase"];
	mode: string;
	rated?: boolean;
	players: Partial<Player>[];
	winner?: number | null;
	/** In a fight, what each seat has against it. */
	loads?: number[];
}

/** Each list is null until its first answer. */
interface PublicMatches {
	live: Server.Listing[] | null;
	recent: Finished[] | null;
}
