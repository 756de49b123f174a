// What boards, their input and the modes share.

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

type BoardView = ReturnType<typeof import("../board/view.js").createBoard>;
type RaceView = ReturnType<typeof import("../screens/race.js").createRace>;
type Controls = ReturnType<typeof import("../controls.js").createControls>;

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

type SoundName = "count" | "go" | "tick" | "lead" | "joined" | "win" | "lose";
