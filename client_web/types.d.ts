// The types that the page's modules share. They are global, which keeps the served JSDoc short.

// The protocol

type Move = number[] | string;
type Pair = [number, number];
/** A cell's index and the character in it. */
type Placed = [number, string];
type Phase = "waiting" | "playing" | "ended";

interface Settings {
  mode: string;
  width: number;
  height: number;
  target: number;
  seconds: number;
  pace_ms: number;
}

interface Player {
  player: string;
  name: string;
  bot: boolean;
  ready: boolean;
  score: number;
  moves: number;
  board: string | null;
  over: boolean;
  ready_t: number;
}

interface Result {
  winner: number | null;
  reason: string;
  scores: number[];
  seed: string;
}

interface Rematch {
  room: string;
  seat: number;
}

interface Room {
  type: "room";
  room: string;
  v: number;
  phase: Phase;
  seat: number | null;
  settings: Settings;
  players: (Player | null)[];
  starts_at: number | null;
  result: Result | null;
  rematch: Rematch | null;
  quick: boolean;
  creator: string | null;
}

interface Step {
  swapped?: Pair;
  placed?: Placed[];
  cleared?: number[];
  fired?: Placed[];
  made?: Placed[];
  falls?: Pair[];
  new?: Placed[];
  points: number;
}

interface Moved {
  type: "moved";
  v: number;
  seat: number;
  n: number;
  t: number;
  move: Move;
  steps: Step[];
  shuffled: boolean;
  score: number;
  board: string;
  over: boolean;
  ready_t: number;
}

interface Listing {
  room: string;
  phase: Phase;
  mode: string;
  names: string[];
}

interface Refusal {
  type: "error";
  code: string;
  message: string;
  re: string | null;
}

/** A message that moves a room on by one version. */
type RoomEvent =
  Moved | ({ type: "ended"; v: number } & Result) | ({ type: "rematch"; v: number } & Rematch);

type ServerMessage =
  | Room
  | RoomEvent
  | Refusal
  | { type: "welcome"; player: string; name: string; token: string; now: number }
  | { type: "left" }
  | { type: "hint"; move: Move }
  | { type: "rooms"; rooms: Listing[] }
  | { type: "pong"; now: number };

/** A message that takes a connection into a room. */
type Entrance =
  | { type: "create"; settings?: Partial<Settings>; opponent?: string; public?: boolean }
  | { type: "queue"; mode?: string }
  | { type: "join" | "watch"; room: string };

type ClientMessage =
  | Entrance
  | { type: "hello"; name?: string; token?: string }
  | { type: "move"; n: number; move: Move }
  | { type: "ready" | "kick" | "hint" | "resign" | "rematch" | "leave" | "rooms" | "ping" };

// The page

type Stop = () => void;
type Send = (message: ClientMessage) => void;
/** Milliseconds since the match's start; negative during the countdown. */
type Clock = () => number;
type Child = Node | string | false | null | undefined;
type TextKey = keyof typeof import("./lang/en.js").default;

/** What the browser remembers of a player. */
interface Profile {
  /** Tells this profile from those of other tabs. */
  id?: string;
  /** Whether a tab was using it when last heard of. */
  open?: boolean;
  name?: string;
  token?: string;
  /** Whether its owner has had the chance to choose a name. */
  introduced?: boolean;
}

interface Identity {
  profile: Profile;
  remember(changes: Profile): void;
}

/** What every screen is given. */
interface App {
  identity: Identity;
  /** Opens the match screen, as a new page in the browser's history. */
  enter(entrance: Entrance): void;
}

/** A screen that is showing. */
interface Mounted {
  element: HTMLElement;
  unmount: Stop;
}

interface Socket {
  /** Drops the message while offline: every screen asks for the present state on `welcome`. */
  send: Send;
  online(): boolean;
  /** Unix milliseconds on the server's clock. */
  now(): number;
  close: Stop;
}

// Boards

/** A gem to draw. `x` and `y` count cells, and are fractions while it moves. */
interface Figure {
  gem: string;
  x: number;
  y: number;
  scale: number;
}

/** What a cleared gem leaves behind, while `progress` goes from 0 to 1. */
interface Spark {
  gem: string;
  x: number;
  y: number;
  progress: number;
}

/** One frame of a board. */
interface Scene {
  figures: Figure[];
  sparks: Spark[];
}

/** An animation. `at` is pure, so any moment can be drawn without the ones before it. */
interface Motion {
  duration: number;
  at(elapsed: number): Scene;
}

/** The cells that stand out on a board at rest. */
interface Marks {
  selected: number[];
  hint: number[];
}

type BoardView = ReturnType<typeof import("./board/view.js").createBoard>;
type RaceView = ReturnType<typeof import("./screens/race.js").createRace>;
type Controls = ReturnType<typeof import("./controls.js").createControls>;

/** How a mode's input makes a move. */
interface Mover {
  /** Whether the board takes a move now. */
  free(): boolean;
  play(move: Move): void;
}

/** All that the page knows about one way of playing. */
interface Mode {
  /** One line on how to play. */
  advice: TextKey;
  /** Turns the player's input on `board` into moves. */
  listen(board: BoardView, mover: Mover): Stop;
  /** The cells to point at when `move` is the hint. */
  hinted(move: Move): number[];
}
