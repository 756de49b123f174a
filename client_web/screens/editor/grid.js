// A level's cells, to be painted by pointer, touch or keyboard.

import { t } from "../../lang/text.js";
import { el, fill } from "../../ui/dom.js";
import { cellFace, cellName, isCell } from "./brushes.js";

/** More than any level has, so a stray paste cannot fill the page with cells. */
const MOST_SHOWN = 16;
/** @type {Record<string, Pair>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {(x: number, y: number, cell?: string) => void} paint with the brush, if no cell is given */
export function createGrid(paint) {
	const element = el("div", { className: "grid", role: "group", ariaLabel: t("editor.board") });
	/** @type {HTMLButtonElement[][]} */
	let tiles = [];

	// A touch keeps to the tile that it began on, unless it is let go.
	element.onpointerdown = ({ target, pointerId }) =>
		/** @type {Element} */ (target).releasePointerCapture(pointerId);

	/** @param {number} x @param {number} y */
	function createTile(x, y) {
		const tile = el("button", { type: "button", className: "tile", tabIndex: x || y ? -1 : 0 });
		tile.onpointerdown = tile.onpointerenter = ({ buttons }) => buttons === 1 && paint(x, y);
		tile.onclick = () => paint(x, y);
		tile.onfocus = () => {
			for (const other of tiles.flat()) other.tabIndex = other === tile ? 0 : -1;
		};
		tile.onkeydown = (event) => {
			const step = ARROWS[event.key];
			if (event.ctrlKey || event.metaKey || !(step || isCell(event.key))) return;
			event.preventDefault();
			if (step) tiles[y + step[1]]?.[x + step[0]]?.focus();
			else paint(x, y, event.key);
		};
		return tile;
	}

	return {
		element,

		/** A short row ends in blank tiles, since a refusal may name one. @param {string[][]} rows */
		show(rows) {
			const shown = rows.slice(0, MOST_SHOWN);
			const width = Math.min(MOST_SHOWN, Math.max(0, ...shown.map((row) => row.length)));
			if (shown.length !== tiles.length || width !== tiles[0]?.length) {
				tiles = shown.map((_, y) => Array.from({ length: width }, (_, x) => createTile(x, y)));
				element.style.setProperty("--columns", String(width));
				fill(element, ...tiles.flat());
			}
			for (const [y, row] of tiles.entries()) {
				for (const [x, tile] of row.entries()) dress(tile, rows[y][x] ?? "", x, y);
			}
		},

		/** Marks the cell at fault, or none. @param {Point | null} fault */
		mark(fault) {
			const marked = fault && tiles[fault.y]?.[fault.x];
			for (const tile of tiles.flat()) tile.classList.toggle("fault", tile === marked);
			marked?.focus();
		},
	};
}

/** @param {HTMLElement} tile @param {string} cell @param {number} x @param {number} y */
function dress(tile, cell, x, y) {
	if (tile.dataset.cell === cell) return;
	tile.dataset.cell = cell;
	tile.ariaLabel = t("level.cell", { row: y + 1, column: x + 1, cell: cellName(cell) });
	fill(tile, cellFace(cell));
}
