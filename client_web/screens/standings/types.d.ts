// What the parts of the ratings screen share.

/** A row of `api/leaderboard`. */
interface Leader extends Server.Rating {
	player: string;
	name: string;
}

/** A player, as the server knows them. */
interface Known {
	player: string;
	name: string;
	/** Null while it is on its way. */
	record: Server.Profile | null;
}
