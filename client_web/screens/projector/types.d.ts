// What the projector's scenes are made from.

/** The party as it stands. `standings` and `tables` are only the top ones of a large party. */
interface Show {
	event: Server.Event;
	standings: Server.Standing[];
	tables: ShownTable[];
	hosting: boolean;
}

/** A table with its latest figures, whether it is live or has finished. */
interface ShownTable extends Server.Match {
	scores: [number, number];
	loads: [number, number] | null;
	/** The seat that leads, or that won. */
	leader: number | null;
}

interface ShowScene {
	element: HTMLElement;
	update(show: Show): void;
}

type SceneName = "lobby" | "play" | "break" | "podium";
