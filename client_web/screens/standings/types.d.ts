// What the parts of the ratings screen share.

/** A row of `api/leaderboard`. */
interface Leader extends Server.Rating {
	player: string;
	name: string;
}
