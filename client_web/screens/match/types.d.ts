// What the parts of the match screen share.

/** A part that follows the room. It is given the room and the state as they are after `message`. */
interface RoomPart {
	update(room: Room, message: Message, state: State): void;
}

type Commentary = ReturnType<typeof import("./commentary.js").createCommentary>;

/** The race that is on the stage. */
interface LiveRace {
	code: string;
	view: RaceView;
	/** Null for a spectator. */
	controls: Controls | null;
	clock: Clock;
	lesson?: ReturnType<typeof import("./solo/lesson.js").createLesson>;
}

/** How things stand with a seat before the start. */
type SeatStatus = "free" | "ready" | "unready" | "away" | Exclude<Whereabouts, "waiting">;

/** What one move achieved. */
interface Feat {
	seat: number;
	/** How many of its steps cleared gems. */
	chain: number;
	gems: number;
	points: number;
	/** In a fight, its attack, and how much of that was spent on the mover's own queue. */
	attack: number;
	cancelled: number;
}

/** What a player did or suffered to end a match. */
type Deed = "target" | "resign" | "forfeit" | "stuck" | "tie" | Lighter | Downfall;
type Lighter = "lighter.duel" | "lighter.blocks";
type Downfall = "buried" | "walled" | "topped" | "flooded";
