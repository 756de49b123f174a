// What the parts of blocks mode share.

/** The colours of the known pieces, the falling one first, and of the one in the hold. */
interface Hand {
	pieces: string;
	/** Empty while the hold is, and undefined if there is no hold. */
	held?: string;
}

/** All that a player has before their move number `n`, which the server may not have reached. */
interface Prospect extends Well, Hand {
	n: number;
	waiting: Server.Volley[];
	/** Whether garbage has pushed a block out at the top. */
	overflowed?: boolean;
}
