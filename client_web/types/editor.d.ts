// What presets and the form for custom rooms share.

/** Settings as someone gives them: the server fills in the rest. */
type Chosen = Partial<Settings> & { level?: string[] | null; kinds?: number; moves?: number };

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

interface Listing {
	settings?: Settings;
}
