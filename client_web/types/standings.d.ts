// Ratings, recent matches and the daily board's record.

interface Rating {
	rating: number;
	games: number;
}

/** A row of `api/leaderboard`. */
interface Leader extends Rating {
	player: string;
	name: string;
}

interface Recent {
	room: string;
	mode: string;
	ended: number;
	seat: number;
	names: string[];
	scores: number[];
	winner: number | null;
	rating: number | null;
	change: number | null;
	/** Whether the opponent was one. */
	ghost: boolean;
}

interface DailyRecord {
	/** The last UTC day played, counted from 1970; 0 if there is none. */
	day: number;
	/** The best score of that day. */
	today: number;
	best: number;
	streak: number;
}
