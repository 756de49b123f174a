// The board as a screen reader meets it. Inside the canvas, these elements cost no layout.

import { t, tOr } from "../../lang/text.js";
import { describe, HOLE, isGem, STONE } from "../../ui/art/gems.js";
import { el, fill } from "../../ui/dom.js";

let cellsMade = 0;

/** @param {string} cell */
function nameOf(cell) {
	if (!isGem(cell)) return t(cell === HOLE ? "cell.hole" : "cell.empty");
	if (cell === STONE) return t("cell.stone");
	const { kind, colour } = describe(cell);
	return [tOr(`special.${kind}`, ""), tOr(`gem.${colour}`, "")].filter(Boolean).join(", ");
}

/** Fills `canvas` with rows of cells, and returns what keeps them true.
 * @param {HTMLCanvasElement} canvas @param {Settings} settings */
export function createGrid(canvas, { width, height }) {
	const cells = Array.from({ length: width * height }, () =>
		el("div", { role: "gridcell", id: `cell-${cellsMade++}` }),
	);
	const rows = Array.from({ length: height }, (_, y) =>
		el("div", { role: "row" }, ...cells.slice(y * width, (y + 1) * width)),
	);
	fill(canvas, ...rows);
	/** Only changes touch the page. @type {string[]} */
	const said = [];

	/** @param {string} board @param {Marks} marks */
	return (board, { hint, selected, cursor, lit, loose }) => {
		const characters = [...board];
		for (const { cell, gem } of loose) characters[cell] = gem;
		const chosen = [...selected, ...lit, ...loose.map(({ cell }) => cell)];
		for (const [cell, character] of characters.entries()) {
			const [hinted, picked] = [hint.includes(cell), chosen.includes(cell)];
			const state = [character, hinted, picked].join();
			if (said[cell] === state) continue;
			said[cell] = state;
			const gem = nameOf(character);
			cells[cell].ariaLabel = hinted ? t("cell.hint", { gem }) : gem;
			cells[cell].ariaSelected = picked ? "true" : null;
		}
		if (cursor.length) canvas.setAttribute("aria-activedescendant", cells[cursor[0]].id);
	};
}
