// What the parts of a player's party screen share.

interface Usher {
	join(code: string): void;
	/** Leaves the event, in every tab of the browser. */
	leave(): void;
	/** Does what the event now asks of the player. A screen calls it when it opens. */
	attend(): void;
}

/** What happens now, in a headline and a line. `until` is the time that the line counts down to. */
interface Outlook {
	title: string;
	line: string;
	until?: number | null;
}
