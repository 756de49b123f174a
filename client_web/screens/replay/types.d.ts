// What the parts of the replay viewer share.

/** What a spectator saw. An unfinished match has no `ended`. */
type Messages = [Room, ...RoomEvent[]];
/** Takes each message with the room after it, as a race view does. */
type Feed = (room: Room, message: ServerMessage) => void;
type Playback = ReturnType<typeof import("./playback.js").createPlayback>;

interface OpenedFile {
	name: string;
	bytes?: ArrayBuffer;
	/** What the server would answer, if the file is not worth sending. */
	status?: number;
}

/** A replay that is stored under `code`, or else is in `file`. */
interface Source {
	code: string;
	file?: OpenedFile;
	messages(): Promise<Messages>;
	analysis(): Promise<Analysis>;
}

/** The status and the sentence of a refusal. A request that got no answer has neither. */
type Failure = { status: number; said?: string };

/** One move beside the best one that could be seen. */
interface Judgement {
	seat: number;
	n: number;
	t: number;
	move: Move;
	points: number;
	best: Move;
	accuracy: number;
	why: { kind: string; best: number | null; own: number | null } | null;
}

interface Analysis {
	players: { accuracy: number | null; moves_per_minute: number; misses: number[] }[];
	moves: Judgement[];
}

/** `index` counts the moves of both players. */
type Miss = { index: number; mark: HTMLElement };
