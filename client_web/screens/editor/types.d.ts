// What the parts of the form for custom rooms share.

type Value = string | number | boolean;

/** What a JSON Schema says of one setting. */
interface Property {
	type?: string;
	enum?: string[];
	minimum?: number;
	maximum?: number;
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
}

/** A labelled control for one setting. */
interface Field {
	element: HTMLElement;
	control: HTMLInputElement | HTMLSelectElement;
	read(): Value;
}
