// What the parts of a fight share.

type Unit = "stones" | "rows";
type FightSound = "hurl" | "incoming" | "parry" | "thud" | "danger" | "knockout";

/** One stone or row in a queue. `t` and `n` are those of its volley. */
interface Waiter {
	t: number;
	n: number;
	/** When it is seen to arrive, and to go. */
	from: number;
	until: number;
	/** Whether it goes onto the board. */
	lands: boolean;
}

/** A queue at one moment. */
interface Waiting {
	/** How many would land after a move that is made now, and how many would not. */
	next: number;
	later: number;
	/** For the first of the later ones: how many pieces its player has left, or 0 in a duel. */
	pieces: number;
	/** And how much of its wait is left, from 1 to 0. */
	fuse: number;
	/** How many the server has put on the board, though they have yet to be seen there. */
	falling: number;
	rest: Rest;
}

/** How near a player is to a knockout. */
interface Plight {
	/** The stones on the board, or the height of the stack in a well, and the number that is fatal. */
	filled: number;
	limit: number;
	/** The nearer limit, as a board shows it. */
	gauge: string;
	/** The share of the way that is gone, and the share that would be if all that waits landed. */
	lost: number;
	threatened: number;
	/** 0 is at ease, 1 pressed, and 2 in danger. */
	level: number;
}

/** Something in the sky. Its place is in pixels, as `p` goes from 0 to 1. */
interface Flier {
	body: HTMLElement;
	start: number;
	end: number;
	at(p: number): Point & { scale?: number; turns?: number; alpha?: number };
}

/** A sound or a shake, and its time. */
interface Beat {
	time: number;
	act(): void;
}
