/** The parts of the answer to `GET api/daily` that the page shows. */
interface DailyRanking {
	over: boolean;
	players: DailyPlace[];
	own: DailyPlace | null;
}

interface DailyPlace {
	place: number;
	player: string;
	name: string;
	score: number;
	/** Null until the day is over. */
	room: string | null;
}
