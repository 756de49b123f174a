// One board on the page: its canvas, what it holds, and the motions that it is in.

import { isGem, layersAt, place } from "../../ui/art/gems.js";
import { el } from "../../ui/dom.js";
import { playSound } from "../../ui/sound.js";
import { leaning, moveMotion, SLIDE_BACK_MS, SWAP_MS, still } from "./animate.js";
import { createPainter, NO_MARKS } from "./draw.js";
import { createGrid } from "./grid.js";
import { LIFE } from "./looks.js";

/** A later sound is skipped, so catching up is silent. */
export const LATE_MS = 120;
/** A hint beats three times and then stays lit, so that a board with a hint can rest too. */
const BEAT_MS = 1000;
const BEATING_MS = 2.5 * BEAT_MS;
export const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {string} board @param {Settings} settings @param {Clock} clock
 * @param {boolean} [audible] @param {Art} [art] @param {() => void} [wake] asks for a `draw` */
export function createBoard(board, settings, clock, audible = false, art = {}, wake = () => {}) {
	const { width, height } = settings;
	const element = el("canvas", { className: "board", role: "grid" });
	element.style.aspectRatio = `${width} / ${height}`;
	const updateGrid = createGrid(element, settings);
	let marks = NO_MARKS;
	/** Like `board`, it is as the last move leaves it. */
	let ice = settings.ice?.join("") ?? "";
	/** Moves with a lower number have been shown ahead of the server's word. */
	let foreseen = 0;
	/** Oldest first: one move's effects still fly when the next begins. @type {Playing[]} */
	let playing = [];
	/** @type {Lean | null} */
	let lean = null;
	/** @type {ReturnType<typeof createPainter> | undefined} */
	let paint;
	let across = 0;
	let drawnAt = 0;
	let hintedAt = 0;
	let stale = true;
	/** @type {MediaQueryList | undefined} */
	let density;

	const resizes = new ResizeObserver(([{ contentRect }]) => {
		across = contentRect.width;
		draw();
		wake();
	});
	resizes.observe(element);
	// A phone that is short of memory takes canvases away, and gives them back blank.
	element.addEventListener("contextrestored", () => {
		paint = undefined;
		wake();
	});

	function change() {
		stale = true;
		wake();
	}

	/** @param {number} now */
	const beating = (now) => marks.hint.length > 0 && !calm.matches && now < hintedAt + BEATING_MS;
	/** A swap that waits for the server's answer stands still. @param {number} now */
	const sliding = (now) => lean !== null && (lean.end < Infinity || now < lean.start + SWAP_MS);
	/** Whether a later frame would differ from the one at `now`. @param {number} now */
	const moving = (now) => playing.length > 0 || sliding(now) || beating(now);

	/** @param {BoardSound} name @param {number} [pitch] */
	const sound = (name, pitch) => audible && playSound(name, pitch);

	/** @param {number} now */
	function forgetPast(now) {
		if (lean && now >= lean.end) lean = null;
		playing = playing.filter(({ gone }) => now < gone);
	}

	/** The ice, with the layers that are yet to be seen breaking. @param {number} now */
	function iceAt(now) {
		const coming = playing.flatMap(({ motion: { takings = [] }, start, end }) =>
			takings.flatMap((taking) => (now < Math.min(end, start + taking.start) ? taking.thawed : [])),
		);
		if (!coming.length) return ice;
		const layers = [...ice].map((_, cell) => layersAt(ice, cell));
		for (const cell of coming) layers[cell]++;
		return layers.join("");
	}

	/** @param {number} now @returns {Scene} */
	function sceneAt(now) {
		const current = playing.find(({ end }) => now < end);
		const figures = current?.motion.at(now - current.start) ?? still(board, width);
		if (!current?.motion.carries) figures.push(...marks.shadow, ...marks.loose);
		/** @type {Scene["effects"]} */
		const effects = marks.captions.map((caption) => [caption, 0.3]);
		for (const { motion, start } of playing) {
			for (const effect of motion.effects) {
				const p = (now - start - effect.start) / LIFE[effect.kind];
				if (p >= 0 && p < 1) effects.push([effect, calm.matches ? 0.3 : p]);
			}
		}
		return {
			figures: lean ? leaning(figures, lean, now, width, calm.matches) : figures,
			effects: effects.sort(([a], [b]) => +(a.kind === "label") - +(b.kind === "label")),
			ice: iceAt(now),
			marks,
			pulse: beating(now) ? Math.cos((Math.PI * (now - hintedAt)) / BEAT_MS) ** 2 : 1,
		};
	}

	/** @returns {Rest} */
	function draw() {
		const pixels = Math.round(across * devicePixelRatio);
		if (pixels < width) return Infinity;
		if (!paint || pixels !== element.width) {
			paint = createPainter(element, board, settings, pixels, art);
			stale = true;
			// A move to another screen changes the density but not the size.
			if (density) density.onchange = null;
			density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
			density.onchange = wake;
		}
		const now = clock();
		if (stale || (now !== drawnAt && moving(drawnAt))) advance(now, paint);
		return moving(now) ? 0 : Infinity;
	}

	/** @param {number} now @param {(scene: Scene) => void} paint */
	function advance(now, paint) {
		forgetPast(now);
		paint(sceneAt(now));

		for (const { motion, start } of playing) {
			for (const cue of motion.cues) {
				const due = start + cue.start;
				if (due > Math.max(drawnAt, now - LATE_MS) && due <= now) sound(cue.name, cue.pitch);
			}
		}
		drawnAt = now;

		const busy = lean !== null || playing.some(({ end }) => now < end);
		if (!stale && element.ariaBusy === String(busy)) return;
		stale = false;
		element.ariaBusy = String(busy);
		element.dataset.hint = marks.hint.join();
		if (!busy) element.dataset.board = board;
		updateGrid(board, ice, marks);
	}

	/** @param {Partial<Marks>} changes */
	function mark(changes) {
		if (changes.selected?.length) sound("pick");
		if (changes.hint && `${changes.hint}` !== `${marks.hint}`) hintedAt = clock();
		marks = { ...marks, ...changes };
		change();
	}

	/** @param {Motion} motion @param {number} start */
	function perform(motion, start) {
		const lives = motion.effects.map((effect) => effect.start + LIFE[effect.kind]);
		const gone = start + Math.max(motion.duration, ...lives);
		playing.push({ motion, start, end: start + motion.duration, gone });
		change();
	}

	/** @param {Outcome} moved @param {number} start @param {boolean} [ahead] @returns {Taking[]} */
	function begin(moved, start, ahead) {
		for (const earlier of playing) earlier.end = Math.min(earlier.end, start);
		const animate = art.motion ?? moveMotion;
		const motion = animate(board, moved, settings, calm.matches, ahead, marks.loose);
		perform(motion, start);
		forgetPast(clock());
		[board, ice] = [moved.board, moved.ice ?? ice];
		mark({ selected: [], hint: [] });
		return (motion.takings ?? []).map((taking) => ({ ...taking, start: start + taking.start }));
	}

	return {
		element,
		width,
		height,
		draw,
		mark,
		sound,
		text: () => board,
		/** When the last move's gems came to rest, or will. */
		restsAt: () => playing.at(-1)?.end ?? -Infinity,
		cursor: () => marks.cursor.at(0),
		selected: () => marks.selected,

		stop() {
			resizes.disconnect();
			if (density) density.onchange = null;
		},

		/** Jumps to `next`, with no motion.
		 * @param {string} next @param {number} [moves] how many it follows, if some are foreseen
		 * @param {string} [nextIce] */
		show(next, moves = 0, nextIce = ice) {
			[board, ice, playing, lean, drawnAt, foreseen] = [next, nextIce, [], null, clock(), moves];
			mark({ selected: [], hint: [] });
		},

		/** Animates a move from its own time on, so one that is heard of late is joined midway.
		 * @param {Moved} moved @returns {Taking[]} what is yet to be seen of it, timed by the clock */
		play(moved) {
			if (moved.n < foreseen) return [];
			const now = clock();
			const pair = /** @type {Pair | undefined} */ (moved.steps[0]?.swapped);
			let start = moved.t + (pair ? SWAP_MS : 0);
			if (lean?.end === Infinity) {
				// The swap is on screen already, so the rest follows as soon as it can.
				start = Math.min(start, Math.max(now, lean.start + SWAP_MS, playing.at(-1)?.end ?? now));
				lean.end = start;
				drawnAt = Math.min(drawnAt, start - 1);
			} else lean = pair ? { pair, start: moved.t, end: start } : null;
			return begin(moved, start);
		},

		/** Animates a move whose outcome the page can work out. @param {Outcome} moved */
		foresee(moved) {
			foreseen = moved.n + 1;
			drawnAt = Math.min(drawnAt, clock() - 1);
			begin(moved, clock(), true);
		},

		/** Crosses out gems that make no move. @param {number[]} cells */
		deny(cells) {
			/** @type {Effect[]} */
			const effects = cells.map((cell) => ({
				kind: "deny",
				start: 0,
				gem: "",
				...place(cell, width),
			}));
			perform({ duration: 0, at: () => [], settles: [], effects, cues: [] }, clock());
			sound("refuse");
		},

		/** Starts a swap ahead of the server's answer. @param {Pair} pair */
		lean(pair) {
			lean = { pair, start: clock(), end: Infinity };
			sound("swap");
			change();
		},

		slideBack() {
			if (lean?.end !== Infinity) return;
			lean.refused = Math.max(clock(), lean.start + SWAP_MS);
			lean.end = lean.refused + SLIDE_BACK_MS;
			sound("refuse");
			change();
		},

		/** Where a pointer is, in cells. @param {PointerEvent} event */
		locate({ clientX, clientY }) {
			const box = element.getBoundingClientRect();
			return {
				x: ((clientX - box.left) / box.width) * width,
				y: ((clientY - box.top) / box.height) * height,
			};
		},

		/** The index of the cell there, if it holds a gem that the rest of a cascade leaves alone,
		 * and that no lesson keeps from the player.
		 * @param {number} x @param {number} y */
		gemAt(x, y) {
			const cell = y * width + x;
			const inside = x >= 0 && x < width && y >= 0 && y < height;
			const unsettled = playing.some(({ motion, start }) => clock() < start + motion.settles[cell]);
			const allowed = !marks.only.length || marks.only.includes(cell);
			return inside && allowed && isGem(board[cell]) && !unsettled ? cell : null;
		},
	};
}
