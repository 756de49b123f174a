// The picture of each goal: a gem for a colour, and otherwise the thing to be rid of.

import { ICE_FACES, paintCell } from "./cells.js";
import { CRATES, KEY, ring, STONE } from "./gems.js";
import { frost } from "./obstacles.js";
import { polygon } from "./sprites.js";
import { centredPen, corners } from "./stone.js";

/** The goals that are no colour, in the order in which they are shown. */
export const THINGS = /** @type {const} */ (["ice", "stones", "keys", "empty"]);

/** @param {string} goal a colour's digit or one of `THINGS` @param {number} size
 * @param {string} [cells] of the level, which tell whether it has stones, crates or both */
export function paintGoal(goal, size, cells = STONE + CRATES) {
	if (goal === "ice") return paintFlake(size);
	if (goal === "empty") return paintBare(size);
	if (goal !== "stones") return paintCell(goal === "keys" ? KEY : goal, size);
	if (![...CRATES].some((crate) => cells.includes(crate))) return paintCell(STONE, size);
	const crate = paintCell(CRATES[1], size);
	if (!cells.includes(STONE)) return crate;
	const pen = centredPen(size);
	pen.drawImage(crate, -96, -96, 144, 144);
	pen.drawImage(paintCell(STONE, size), -36, -36, 136, 136);
	return pen.canvas;
}

/** With no gem on it, a pane needs a snowflake to be ice. @param {number} size */
function paintFlake(size) {
	const pen = centredPen(size);
	pen.drawImage(paintCell(ICE_FACES[0], size), -92, -92, 184, 184);
	for (let arm = 0; arm < 6; arm++) {
		polygon(pen, corners(-6, 0, -6, -66, 6, -66, 6, 0), "#fff");
		polygon(pen, corners(0, -28, 24, -50, 17, -57, 0, -42, -17, -57, -24, -50), frost(96));
		pen.rotate(Math.PI / 3);
	}
	return pen.canvas;
}

/** Four bare tiles that sparkle. @param {number} size */
function paintBare(size) {
	const pen = centredPen(size);
	for (const [x, y] of corners(-86, -86, 6, -86, -86, 6, 6, 6)) pen.roundRect(x, y, 80, 80, 16);
	pen.fillStyle = "#7a66dd";
	pen.fill();
	polygon(pen, ring(8, [80, 20]), "#fff", "#1c0b38", 16);
	return pen.canvas;
}
