// What the parts of the level maker share.

type Value = string | number | boolean;
type Values = Record<string, Value>;

/** What a JSON Schema says of one setting. */
interface Property {
	type?: string;
	enum?: string[];
	minimum?: number;
	maximum?: number;
	maxLength?: number;
	default: Value;
}

type Properties = Record<string, Property>;
/** The answer of `api/modes`. */
type Schemas = Record<string, { properties: Properties }>;

/** All that a `create` message says, and that a link carries. */
interface Setup {
	settings: Chosen;
	seed?: string;
	opponent?: string;
	public?: boolean;
	watch?: boolean;
	solo?: boolean;
}

interface DraftLevel {
	rows: string[];
	/** The rows as they were before the board shrank, so that growing brings their cells back. */
	spare: string[];
	/** Rows of any size. Only what lies under the board's cells is in play. */
	ice?: string[];
}

/** One step of the work, which is never changed. It may hold more than its mode uses. */
interface Draft {
	mode: string;
	/** The settings that were chosen, the room's too. A size here is for modes with no level. */
	values: Values;
	level: DraftLevel;
	goals?: Goals;
}

/** The draft, with its past and its future. */
interface Work {
	readonly draft: Draft;
	/** Changes that follow each other with the same `gesture` are undone as one. */
	change(changes: Partial<Draft>, gesture?: symbol): void;
	can(way: "undo" | "redo"): boolean;
	go(way: "undo" | "redo"): void;
}

interface Brush {
	cell: string;
	/** An ice brush leaves this many layers under a cell, and its `cell` is only its key. */
	layers?: number;
	/** What a board can hold needs none. */
	name?: TextKey;
	/** For a cell that has no picture: the short word under it in the palette. */
	caption?: TextKey;
	/** Whether a mode with these settings has it. */
	offered(settings: Values): boolean;
}
