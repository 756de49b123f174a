// A small, still picture of a board.

import { el } from "../../ui/dom.js";
import { still } from "./animate.js";
import { createPainter, NO_MARKS } from "./draw.js";

const PIXELS = 280;

/** @param {string} board @param {number} width @param {Art} [art] @param {string} [ice] */
export function picture(board, width, art = {}, ice = "") {
	const height = board.length / width;
	const canvas = el("canvas", { ariaHidden: "true" });
	const pixels = width * Math.ceil(PIXELS / Math.max(width, height));
	const paint = createPainter(canvas, board, { width, height }, pixels, { ...art, stock: "" });
	paint({ figures: still(board, width), ice, effects: [], marks: NO_MARKS, pulse: 0 });
	return canvas;
}

/** Pictures a level with made-up gems. @param {Parameters<typeof sampleGems>} level */
export function pictureGems(...level) {
	const { board, width } = sampleGems(...level);
	return picture(board, width, {}, level[0].ice?.join(""));
}

/** @param {Partial<Settings>} settings @param {number} kinds @param {boolean} runs if allowed */
export function sampleGems({ width = 8, height = 8, level }, kinds, runs) {
	const across = level?.[0].length ?? width;
	const cells = [...(level?.join("") ?? "?".repeat(width * height))];
	for (const [cell, character] of cells.entries()) {
		if (character !== "?") continue;
		const repeats = (/** @type {string} */ gem) =>
			[1, across].some((gap) => cells[cell - gap] === gem && cells[cell - 2 * gap] === gem);
		const gems = [..."12345678".slice(0, kinds)].filter((gem) => runs || !repeats(gem));
		cells[cell] = gems[((cell + 9) ** 3 % 101) % gems.length];
	}
	return { board: cells.join(""), width: across };
}
