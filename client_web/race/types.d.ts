// What boards, their input and the modes share.

/** Milliseconds since the match's start; negative during the countdown. */
type Clock = () => number;
/** How many milliseconds may pass before the next frame: 0 in motion, Infinity if none is due. */
type Rest = number;
type Pen = CanvasRenderingContext2D;

/** A place on a board, counted in cells from the top left one. Fractions lie between cells. */
interface Point {
	x: number;
	y: number;
}

/** A gem to draw. */
interface Figure extends Point {
	gem: string;
	/** The cell that it is in, or on its way to. */
	cell: number;
	/** Names its sprite, if the gem alone does not. */
	face?: string;
	scale?: number;
	/** How much wider and lower than at rest, as a share of its size. */
	squash?: number;
	alpha?: number;
}

/** Something drawn over the gems for a while. It changes no cell. */
interface Effect extends Point {
	kind: "burst" | "crack" | "dust" | "made" | "beam" | "blast" | "rays" | "label" | "deny" | Hit;
	/** Milliseconds into its motion. */
	start: number;
	/** Gives the colour, and a burst its gem. */
	gem: string;
	/** In cells: a beam's thickness, a blast's radius, the height of a label's letters. */
	size?: number;
	upright?: boolean;
	/** Where rays end. */
	targets?: Point[];
	text?: string;
}

/** Ice loses a layer, a crate takes a hit, or a key leaves. */
type Hit = "thaw" | "knock" | "unlock";

/** What a step takes off the board, `start` milliseconds into a motion. */
interface Taking {
	start: number;
	/** The cleared cells, with what they held. */
	taken: Placed[];
	/** How many of those cells get a new special. */
	made: number;
	thawed: number[];
}

/** A sound, `start` milliseconds into a motion and raised by `pitch` semitones. */
interface Cue {
	start: number;
	name: BoardSound;
	pitch?: number;
}

/** What a move looks like. `at` is pure, so any moment can be drawn without the ones before it. */
interface Motion {
	/** When the last gem rests. Effects may outlast it. */
	duration: number;
	at(elapsed: number): Figure[];
	/** For each cell that changes, when it has its last gem. */
	settles: number[];
	/** Whether it draws the loose gems itself. */
	carries?: boolean;
	effects: Effect[];
	cues: Cue[];
	takings?: Taking[];
}

type Extras = Pick<Motion, "effects" | "cues">;
/** How the gem of a cell differs from one at rest. */
type Pose = (cell: number) => Partial<Figure> | false;
/** The same, as `p` goes from 0 to 1. */
type Track = (cell: number, p: number) => Partial<Figure>;

/** A stretch of a motion: a clearing, a fall or a shuffle. */
interface Part {
	start: number;
	end: number;
	at(p: number): Figure[];
}

/** A motion, placed on the clock. */
interface Playing {
	motion: Motion;
	start: number;
	end: number;
	/** When its last effect has faded too. */
	gone: number;
}

/** Two gems that change places, on top of whatever else moves. */
interface Lean {
	pair: Pair;
	start: number;
	/** When they turn back, if the server refused. */
	refused?: number;
	/** When they are back, or the move's motion takes over. Infinity until the server answers. */
	end: number;
}

/** The cells that stand out. */
interface Marks {
	selected: number[];
	hint: number[];
	/** Where the keyboard is: one cell, or none. */
	cursor: number[];
	/** What a pick would take. */
	lit: number[];
	/** In a lesson, the only ones that can be picked. */
	only: number[];
	/** Labels that stay. */
	captions: Effect[];
	/** Gems that are not yet part of the board, and where they would land. */
	loose: Figure[];
	shadow: Figure[];
}

/** One frame of a board. */
interface Scene {
	figures: Figure[];
	/** The layers under each cell. It is empty on a board with no ice. */
	ice: string;
	/** Each with its progress, from 0 to 1. */
	effects: [Effect, number][];
	marks: Marks;
	/** The hint's beat, from 0 to 1. */
	pulse: number;
}

/** What effects are drawn with. The pen's unit is a cell, and its origin the effect's place. */
interface Easel {
	pen: Pen;
	sprite(gem: string): HTMLCanvasElement;
	letter(character: string): HTMLCanvasElement;
	width: number;
	height: number;
}

type Box = [left: number, top: number, right: number, bottom: number];
/** Draws an effect, and gives a box that holds all of it, in the pen's units. */
type Look = (easel: Easel, effect: Effect, progress: number) => Box;

/** Both name the cell that was pressed; a drag adds one step along its stronger axis. */
interface Gestures {
	tap(x: number, y: number): void;
	drag(x: number, y: number, dx: number, dy: number): void;
	/** Where a mouse hovers or the latest finger is, in cells; null when it has left. */
	point?(spot: Point | null): void;
}

/** What a mode makes of the keys. Both name the cell under the cursor. */
interface Keys {
	pick(x: number, y: number): void;
	/** An arrow, just before the cursor follows it. */
	push(x: number, y: number, dx: number, dy: number): void;
}

type BoardView = ReturnType<typeof import("./board/view.js").createBoard>;
type RaceView = ReturnType<typeof import("./view.js").createRace>;
type SideView = ReturnType<typeof import("./side.js").createSide>;
type Controls = ReturnType<typeof import("./controls.js").createControls>;

/** `tell` puts a few words on the board, until it is given none. */
type Side = { board: BoardView; frame: HTMLElement; panel?: Panel; tell(words: string): void };
/** A move that awaits its time or the server's answer. */
type Pending = { move: Move; leaves?: string };
type Size = Pick<Settings, "width" | "height">;
/** As much of a move as it takes to animate it. */
type Outcome = Pick<Moved, "n" | "move" | "steps" | "board" | "ice"> & { shuffled?: boolean };
type Paint = (face: string, size: number) => HTMLCanvasElement;

/** How a mode's input makes a move. */
interface Mover {
	clock: Clock;
	/** Aborts when the race leaves the page. */
	signal: AbortSignal;
	/** Whether the player is connected and in the race, which starts `within` ms at the latest. */
	live(within?: number): boolean;
	/** Whether the board takes a move now, if only to keep it until a cascade has ended. */
	open(): boolean;
	/** Moves are sent in order, each as soon as the board is free. One that the next move may be
	 * built on names the board that it `leaves`. */
	play(move: Move, leaves?: string): void;
	/** Lets whoever is looking see where a piece is being steered. */
	show(place: Omit<Client.Steer, "type">): void;
	/** Asks for a `tick`. A change to the board does that by itself. */
	wake(): void;
}

/** What a mode's input needs besides events. */
interface Input {
	/** Elements to add to the race, such as buttons. */
	parts?: HTMLElement[];
	/** Called before each frame. */
	tick?(): Rest;
	/** The server's word on the player. Unless it was `expected`, all waiting moves were dropped. */
	update?(player: Player, expected: boolean, waiting?: Server.Volley[]): void;
	/** Whether the player has done something that the hint did not count on. */
	outdatesHint?(): boolean;
}

/** How a mode's boards differ from one of gems. */
interface Art {
	paint?: Paint;
	/** The faces to paint before the first move. */
	stock?: string;
	/** Gives figures the faces that suit their neighbours. */
	join?(figures: Figure[], width: number): Figure[];
	/** A move that is `foreseen` is the player's own, made a moment ago. `loose` were on show. */
	motion?(
		before: string,
		moved: Outcome,
		settings: Settings,
		calm: boolean,
		foreseen?: boolean,
		loose?: Figure[],
	): Motion;
}

/** What a mode shows of a player above their board. */
interface Panel {
	element: HTMLElement;
	update(player: Partial<Player>): void;
	follow?(signal: Server.Steered): void;
}

/** All that the page knows about one way of playing. */
interface Mode {
	/** One line on how to play. */
	advice: TextKey;
	/** What a board says when it is over with moves to spare. */
	over?: TextKey;
	art?: Art;
	/** A small canvas that shows a typical board. */
	picture(settings: Partial<Settings>): HTMLCanvasElement;
	panel?(board: BoardView): Panel;
	/** Turns the player's input into moves. Listeners outside `board` take the mover's signal. */
	listen(board: BoardView, mover: Mover, settings: Settings, panel?: Panel): Input;
	/** The cells to point at when `move` is the hint. */
	hinted(move: Move, player: Player, settings: Settings): number[];
}

interface Well {
	board: string;
	width: number;
}

/** A falling piece. Its place is the top left of its box, and `turns` counts clockwise. */
interface Piece extends Point {
	gem: string;
	turns: number;
}

type SoundName = "count" | "go" | "tick" | "lead" | "joined" | "win" | "lose" | FightSound;
type BoardSound =
	| Hit
	| "done"
	| "scarce"
	| "pick"
	| "lock"
	| "swap"
	| "refuse"
	| "burst"
	| "crack"
	| "made"
	| "beam"
	| "blast"
	| "rays"
	| "shuffle";

/** Notes, in semitones from A440, `gap` seconds apart. Each rings `length` seconds, gliding by `glide`. */
type Tune = [wave: OscillatorType, notes: number[], gap: number, length: number, glide?: number];
