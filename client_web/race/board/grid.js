// The board as a screen reader meets it. Inside the canvas, these elements cost no layout.

import { t } from "../../lang/text.js";
import { cellName } from "../../ui/art/cells.js";
import { exitBelow, KEY, layersAt } from "../../ui/art/gems.js";
import { el, fill } from "../../ui/dom.js";

let cellsMade = 0;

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

	/** @param {string} board @param {string} ice @param {Marks} marks */
	return (board, ice, { hint, only, selected, cursor, lit, loose }) => {
		const characters = [...board];
		const exits = characters.flatMap((held, cell) =>
			held === KEY ? exitBelow(board, width, cell) : [],
		);
		for (const { cell, gem } of loose) characters[cell] = gem;
		const chosen = [...selected, ...lit, ...loose.map(({ cell }) => cell)];
		for (const [cell, character] of characters.entries()) {
			const [hinted, picked] = [hint.includes(cell) || only.includes(cell), chosen.includes(cell)];
			const [layers, exit] = [layersAt(ice, cell), exits.includes(cell)];
			const state = [character, layers, exit, hinted, picked].join();
			if (said[cell] === state) continue;
			said[cell] = state;
			const name = cellName(character, layers);
			const gem = exit ? t("cell.exit", { gem: name }) : name;
			cells[cell].ariaLabel = hinted ? t("cell.hint", { gem }) : gem;
			cells[cell].ariaSelected = picked ? "true" : null;
		}
		if (cursor.length) canvas.setAttribute("aria-activedescendant", cells[cursor[0]].id);
	};
}
