// Turns the server's steps into moving gems. All of it is pure: a frame depends only on the time.

import { EMPTY, isGem, place, STONE } from "../../ui/art/gems.js";
import { landingEffects, shuffleEffects, stepEffects } from "./effects.js";

export const SWAP_MS = 110;
export const SLIDE_BACK_MS = 200;
const SHUFFLE_MS = 520;
/** The share of a step in which gems vanish. In the rest, the others fall. */
const CLEARING = 0.26;
/** The share of a fall after which the last gem has landed. In the rest, it bounces. */
const LANDING = 0.72;
/** The share of their step after which thrown stones hit the board. */
export const IMPACT = 0.55;

/** @param {number} p */
const smooth = (p) => p * p * (3 - 2 * p);
/** @param {number} p */
const arc = (p) => 4 * p * (1 - p);

/**
 * A board's gems in their cells, but for what `adjust` changes.
 * @param {string | string[]} cells @param {number} width @param {Pose} [adjust] @returns {Figure[]}
 */
export function still(cells, width, adjust) {
	const figures = [];
	for (let cell = 0; cell < cells.length; cell++) {
		const { x, y } = place(cell, width);
		const figure = { gem: cells[cell], cell, x, y, scale: 1, squash: 0, alpha: 1 };
		const pose = adjust?.(cell);
		if (pose) Object.assign(figure, pose);
		if (isGem(figure.gem)) figures.push(figure);
	}
	return figures;
}

/** Moves a swap's two gems towards each other, the first in front.
 * @param {Figure[]} figures @param {Lean} lean @param {number} now @param {number} width
 * @param {boolean} calm */
export function leaning(figures, { pair, start, refused = Infinity }, now, width, calm) {
	const linear = Math.min(1, (now - start) / SWAP_MS, 1 - (now - refused) / SLIDE_BACK_MS);
	const p = calm ? 1 : smooth(Math.max(0, linear));
	const [a, b] = pair.map((cell) => place(cell, width));
	const leant = figures.map((figure) => {
		if (!pair.includes(figure.cell)) return figure;
		const way = figure.cell === pair[0] ? 1 : -1;
		const [x, y] = [figure.x + way * p * (b.x - a.x), figure.y + way * p * (b.y - a.y)];
		return { ...figure, x, y, scale: 1 + 0.2 * way * arc(p) };
	});
	return leant.sort((one, other) => (one.scale ?? 1) - (other.scale ?? 1));
}

/**
 * An accepted move, from the end of its swap. Each step takes the time that it keeps a board busy.
 * @param {string} before @param {Outcome} moved @param {Settings} settings
 * @param {boolean} [calm] gems fade where they would have moved
 * @returns {Motion}
 */
export function moveMotion(before, moved, settings, calm) {
	const { width, pace_ms } = settings;
	/** @type {Part[]} */
	const parts = [];
	const cells = [...before];
	/** @type {Motion} */
	const motion = {
		duration: 0,
		settles: [],
		effects: [],
		cues: [],
		takings: [],
		at(elapsed) {
			if (elapsed < 0) return still(before, width);
			const part = parts.find(({ end }) => elapsed < end);
			return (
				part?.at((elapsed - part.start) / (part.end - part.start)) ?? still(moved.board, width)
			);
		},
	};

	/** Adds a part that draws the cells as they are now, and moves those in `moving`.
	 * @param {number} length @param {number[]} moving @param {Track} pose */
	function add(length, moving, pose) {
		const [snapshot, start, set] = [[...cells], motion.duration, new Set(moving)];
		motion.duration += length;
		for (const cell of moving) motion.settles[cell] = start + length * LANDING;
		parts.push({
			start,
			end: motion.duration,
			at: (p) => still(snapshot, width, (cell) => set.has(cell) && pose(cell, p)),
		});
	}

	/** @param {Extras} extras */
	function accompany({ effects, cues }) {
		motion.effects.push(...effects.filter(({ kind }) => !calm || kind === "label"));
		motion.cues.push(...cues);
	}

	/** Stones drop from above the board, and crush the gems in their cells. @param {number[]} hit */
	function dropStones(hit) {
		const [below, start] = [still(cells, width), motion.duration];
		const stones = hit.map((cell) => ({ gem: STONE, cell, ...place(cell, width) }));
		motion.duration += pace_ms * IMPACT;
		parts.push({
			start,
			end: motion.duration,
			at: (p) => [...below, ...stones.map((stone) => ({ ...stone, ...plunging(stone, p, calm) }))],
		});
		accompany(landingEffects(cells, hit, width, motion.duration));
		for (const cell of hit) cells[cell] = STONE;
		add(pace_ms * (1 - IMPACT), hit, (_, p) => ({ squash: calm ? 0 : 0.3 * (1 - p) ** 2 }));
	}

	for (const [number, step] of moved.steps.entries()) {
		const { swapped, placed = [], cleared = [], fired = [], made = [], cracked = [] } = step;
		if (placed[0]?.[1] === STONE) {
			dropStones(placed.map(([cell]) => cell));
			continue;
		}
		if (swapped) {
			const [a, b] = swapped;
			[cells[a], cells[b]] = [cells[b], cells[a]];
		}
		for (const [cell, gem] of [...placed, ...fired]) cells[cell] = gem;
		accompany(stepEffects(cells, step, number + 1, width, motion.duration));
		/** @type {Placed[]} */
		const taken = cleared.map((cell) => [cell, cells[cell]]);
		const { thawed = [] } = step;
		motion.takings?.push({ start: motion.duration, taken, made: made.length, thawed });
		for (const [cell, crate] of cracked) cells[cell] = crate;
		const shaken = new Set(cracked.map(([cell]) => cell));
		add(pace_ms * CLEARING, [...cleared, ...shaken], (cell, p) => {
			if (shaken.has(cell)) return calm ? {} : { scale: 1 + 0.2 * arc(p), squash: 0.12 * arc(p) };
			return calm ? { alpha: 1 - p } : { scale: 1 + 0.25 * p };
		});
		for (const cell of cleared) cells[cell] = EMPTY;
		for (const [cell, gem] of made) cells[cell] = gem;

		const drops = fall(cells, step, width);
		const longest = Math.max(1, ...drops.values());
		add(pace_ms * (1 - CLEARING), [...drops.keys()], (cell, p) =>
			calm ? { alpha: p } : falling(place(cell, width).y, drops.get(cell) ?? 0, longest, p),
		);
	}

	if (moved.shuffled) {
		const plain = cells.flatMap((gem, cell) => (/\d/.test(gem) ? cell : []));
		accompany(shuffleEffects(settings, motion.duration));
		add(SHUFFLE_MS, plain, (cell, p) => ({
			gem: (p < 0.5 ? cells : moved.board)[cell],
			...(calm ? { alpha: 1 - arc(p) } : whirling(place(cell, width), settings, smooth(p))),
		}));
	}
	return motion;
}

/** All gems fall under the same gravity, so a short drop lands first. One of none is a new special.
 * @param {number} y @param {number} drop @param {number} longest @param {number} p */
function falling(y, drop, longest, p) {
	if (!drop) return { scale: 1 + 0.5 * (1 - p) ** 2 };
	const lands = LANDING * Math.sqrt(drop / longest);
	if (p < lands) return { y: y - drop * (1 - (p / lands) ** 2) };
	const since = (p - lands) / (1 - lands);
	return { y, squash: 0.2 * Math.sin(2 * Math.PI * since) * (1 - since) };
}

/** @param {Point} home @param {number} p @param {boolean} [calm] */
const plunging = ({ y }, p, calm) =>
	calm ? { alpha: p } : { y: y - (y + 1) * (1 - p * p), scale: 1.4 - 0.4 * p, squash: -0.12 };

/** Once around the board's middle, into it and out again.
 * @param {Point} home @param {Settings} settings @param {number} p */
function whirling({ x, y }, { width, height }, p) {
	const [midX, midY] = [(width - 1) / 2, (height - 1) / 2];
	const angle = Math.atan2(y - midY, x - midX) + 2 * Math.PI * p;
	const radius = Math.hypot(x - midX, y - midY) * (1 - 0.7 * arc(p));
	const scale = 1 - 0.5 * arc(p);
	return { x: midX + radius * Math.cos(angle), y: midY + radius * Math.sin(angle), scale };
}

/** Applies a step's falls and new gems to `cells`, and gives how many rows each gem drops.
 * @param {string[]} cells @param {Step} step @param {number} width */
function fall(cells, { made = [], falls = [], new: fresh = [] }, width) {
	const drops = new Map(made.map(([cell]) => [cell, 0]));
	const before = [...cells];
	for (const [from] of falls) cells[from] = EMPTY;
	for (const [from, to] of falls) {
		cells[to] = before[from];
		drops.set(to, (to - from) / width);
	}
	// New gems queue above their column, the lowest first.
	const queued = Array(width).fill(0);
	for (const [cell, gem] of [...fresh].sort(([a], [b]) => b - a)) {
		const { x, y } = place(cell, width);
		cells[cell] = gem;
		drops.set(cell, y + ++queued[x]);
	}
	return drops;
}
