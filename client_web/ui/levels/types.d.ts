/** One of the answer to `GET api/levels`. */
interface Level {
	id: string;
	chapter: string;
	settings: Chosen;
	/** The most moves for two stars, and for three. */
	stars: Pair;
	seed?: string | null;
	/** The moves that a lesson points at. */
	lesson?: number[][] | null;
}
