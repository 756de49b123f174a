// A level's cells, to be painted by pointer, touch or keyboard.

import { t } from "../../lang/text.js";
import { layersAt } from "../../ui/art/gems.js";
import { el, fill } from "../../ui/dom.js";
import { brushFor, cellName, dress } from "./brushes.js";
import { sizeOf } from "./rows.js";

/** The narrowest level. Fewer columns could not show the missing cell that a refusal names. */
const FEWEST_COLUMNS = 3;
/** By the time a finger has gone this far, the browser has taken it if it means to scroll. */
const SIDEWAYS_PIXELS = 18;
/** @type {Record<string, Pair>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @typedef {(place: Point, stroke?: symbol, brush?: Brush) => void} Paint with the palette's brush, if none is given */

/** @param {Paint} paint */
export function createGrid(paint) {
	const element = el("div", {
		className: "maker-grid",
		role: "group",
		ariaLabel: t("editor.board"),
	});
	/** @type {HTMLButtonElement[][]} */
	let tiles = [];

	followStrokes(element, ({ x, y }, stroke) => {
		const row = Math.floor(y * tiles.length);
		const column = Math.floor(x * tiles[0].length);
		if (tiles[row]?.[column]) paint({ x: column, y: row }, stroke);
	});

	/** @param {number} x @param {number} y */
	function createTile(x, y) {
		const tile = el("button", { type: "button", className: "maker-cell" });
		tile.tabIndex = x || y ? -1 : 0;
		tile.onclick = () => paint({ x, y });
		tile.onfocus = () => {
			for (const other of tiles.flat()) other.tabIndex = other === tile ? 0 : -1;
		};
		tile.onkeydown = (event) => {
			const step = ARROWS[event.key];
			if (event.ctrlKey || event.metaKey || event.altKey) return;
			if (step) tiles[y + step[1]]?.[x + step[0]]?.focus();
			else if (brushFor(event.key)) paint({ x, y }, undefined, brushFor(event.key));
			else return;
			event.preventDefault();
		};
		return tile;
	}

	return {
		element,

		/** A short row ends in blank tiles, since a refusal may name one. @param {string[]} rows
		 * @param {string[]} ice */
		show(rows, ice) {
			const width = Math.max(FEWEST_COLUMNS, sizeOf(rows).width);
			if (rows.length !== tiles.length || width !== tiles[0].length) {
				const focused = element.contains(document.activeElement);
				tiles = rows.map((_, y) => Array.from({ length: width }, (_, x) => createTile(x, y)));
				element.style.setProperty("--columns", String(width));
				element.style.setProperty("--rows", String(rows.length));
				fill(element, ...tiles.flat());
				if (focused) tiles[0][0].focus();
			}
			for (const [y, row] of tiles.entries()) {
				const cells = [...rows[y]];
				for (const [x, tile] of row.entries()) {
					const cell = cells[x] ?? "";
					const layers = layersAt(ice[y] ?? "", x);
					if (tile.dataset.cell === cell && tile.dataset.layers === String(layers)) continue;
					dress(tile, cell, layers);
					const name = cellName(cell, layers);
					tile.ariaLabel = t("level.cell", { row: y + 1, column: x + 1, cell: name });
				}
			}
		},

		/** Marks the cell at fault, or none. @param {Point | null} fault */
		mark(fault) {
			const marked = fault && tiles[fault.y]?.[fault.x];
			for (const tile of tiles.flat()) tile.classList.toggle("maker-fault", tile === marked);
			marked?.focus();
		},
	};
}

/** Tells of the points along each stroke, as fractions of the element. A mouse starts one as it is
 * pressed. A finger starts one by moving sideways, since up and down is scrolling, and may then go
 * any way.
 * @param {HTMLElement} element @param {(point: Point, stroke: symbol) => void} touch */
function followStrokes(element, touch) {
	/** @type {{ id: symbol, from: Point, begun: boolean } | null} */
	let stroke = null;
	/** Measured once for each stroke: its first cell takes a refusal away, and the page may shift. */
	let box = new DOMRect();
	/** @param {number} x @param {number} y @param {symbol} id */
	const reach = (x, y, id) =>
		touch({ x: (x - box.x) / box.width, y: (y - box.y) / box.height }, id);

	element.onpointerdown = ({ clientX: x, clientY: y, button, isPrimary, pointerType }) => {
		const begun = pointerType === "mouse";
		stroke = isPrimary && button === 0 ? { id: Symbol(), from: { x, y }, begun } : null;
		box = element.getBoundingClientRect();
		if (stroke?.begun) reach(x, y, stroke.id);
	};
	element.onpointermove = ({ clientX: x, clientY: y, buttons, isPrimary }) => {
		if (!stroke || !isPrimary) return;
		if (!buttons) return end();
		const { from, id } = stroke;
		const [across, down] = [x - from.x, y - from.y];
		stroke.begun ||= Math.abs(across) > Math.max(SIDEWAYS_PIXELS, Math.abs(down));
		if (!stroke.begun) return;
		// A quick hand passes whole cells between two events.
		const points = Math.max(1, Math.ceil(Math.hypot(across, down) / 8));
		for (let i = 0; i <= points; i++) {
			reach(from.x + (across * i) / points, from.y + (down * i) / points, id);
		}
		stroke.from = { x, y };
	};
	function end() {
		stroke = null;
	}
	element.onpointerup = element.onpointercancel = element.onpointerleave = end;
}
