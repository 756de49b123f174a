// How a move looks: the piece's way to its place, the rows that it clears, and the garbage that rises.

import { moveMotion, still } from "../../race/board/animate.js";
import { place, STONE } from "../../ui/art/gems.js";
import { pieceMarks } from "./art.js";
import { cellsOf, journey, lock } from "./piece.js";
import { pathOf } from "./prediction.js";

const TRAVEL_MS = 380;
/** For a piece that was seen being steered, and has only the end of its way left. */
const DROP_MS = 110;
const CLEAR_MS = 300;
const RISE_MS = 360;
/** The share of a rise in which the stack is shoved up. In the rest, it is thrown and comes down. */
const SHOVE = 0.45;

/** @type {Required<Art>["motion"]} */
export function motion(board, moved, settings, calm, foreseen, loose = []) {
	const { width } = settings;
	const [first, rising] = moved.steps;
	const { placed = [], cleared = [] } = first;
	const [well, gem] = [{ board, width }, placed[0][1]];
	const places = journey(well, gem, pathOf(moved.move));
	const locked = rising ? lock(well, places[places.length - 1]).board : moved.board;
	const pace_ms = cleared.length ? CLEAR_MS : 0;
	const lockingOnly = { ...moved, steps: [first], board: locked };
	const locking = moveMotion(board, lockingOnly, { ...settings, pace_ms }, calm);
	for (const cell of calm ? [] : cleared.filter((cell) => cell % width === width >> 1)) {
		locking.effects.push({ kind: "beam", start: 0, gem, ...place(cell, width) });
	}
	const rows = (rising?.new?.length ?? 0) / (width - 1);
	const settling = rows ? chain(locking, rise(locked, moved.board, width, rows, calm)) : locking;
	if (foreseen || calm) return settling;

	const seen = loose.map(({ cell }) => cell).join();
	const reached = places.findIndex((piece) => cellsOf(well, piece).join() === seen);
	const [way, duration] = reached > 0 ? [places.slice(reached), DROP_MS] : [places, TRAVEL_MS];
	/** @param {number} elapsed */
	function at(elapsed) {
		const piece = way[Math.floor((Math.max(0, elapsed) / duration) * way.length)];
		return [...still(board, width), ...pieceMarks(well, piece).loose];
	}
	return {
		...chain({ duration, at, settles: [], effects: [], cues: [] }, settling),
		carries: true,
	};
}

/** One motion, and then another. @param {Motion} first @param {Motion} second @returns {Motion} */
function chain(first, second) {
	const { duration } = first;
	/** @type {<Extra extends Cue | Effect | Taking>(extra: Extra) => Extra} */
	const later = (extra) => ({ ...extra, start: extra.start + duration });
	return {
		duration: duration + second.duration,
		at: (elapsed) => (elapsed < duration ? first.at(elapsed) : second.at(elapsed - duration)),
		settles: [],
		effects: [...first.effects, ...second.effects.map(later)],
		cues: [...first.cues, ...second.cues.map(later)],
		takings: [...(first.takings ?? []), ...(second.takings ?? []).map(later)],
	};
}

/** Rows shove the stack up, and the more there are, the higher it is thrown. With `calm` they fade in.
 * @param {string} before @param {string} after @param {number} width @param {number} rows
 * @param {boolean} calm @returns {Motion} */
function rise(before, after, width, rows, calm) {
	const lift = rows * width;
	const figures = still(before + after.slice(-lift), width);
	const toss = Math.min(0.7, 0.2 + 0.12 * rows);

	/** @param {Figure} figure @param {number} p @returns {Figure} */
	function pose(figure, p) {
		const [cell, y] = [figure.cell - lift, figure.y - rows];
		const fresh = figure.cell >= before.length;
		if (calm) return { ...figure, cell, y, alpha: fresh ? p : 1 };
		if (p < SHOVE) return { ...figure, cell, y: figure.y - rows * (p / SHOVE) ** 2 };
		const q = (p - SHOVE) / (1 - SHOVE);
		const x = figure.x + 0.1 * Math.sin(5 * Math.PI * q) * (1 - q);
		return { ...figure, cell, x, y: fresh ? y : y - toss * 4 * q * (1 - q) };
	}

	const start = calm ? 0 : SHOVE * RISE_MS;
	const seam = { x: (width - 1) / 2, y: after.length / width - rows - 0.5 };
	return {
		duration: RISE_MS,
		at: (elapsed) =>
			elapsed < RISE_MS
				? figures.map((each) => pose(each, elapsed / RISE_MS))
				: still(after, width),
		settles: [],
		effects: calm ? [] : [{ kind: "beam", start, gem: STONE, size: 0.5, ...seam }],
		cues: [{ start, name: "blast", pitch: -rows }],
	};
}
