// Draws a scene on a canvas. The board is dark in every theme, since light shows only on dark.
//
// A cell is painted again only if its gem has changed, or if something that moves was drawn over
// it in the frame before. Whatever moves therefore has to say which cells it covers.

import { paintCell } from "../../ui/art/cells.js";
import { exitBelow, GEMS, hitsToGo, KEY, layersAt, place } from "../../ui/art/gems.js";
import { paintExit } from "../../ui/art/obstacles.js";
import { createPen, createSprites, paintLetter } from "../../ui/art/sprites.js";
import { createFloor } from "./floor.js";
import { looks } from "./looks.js";

/** @type {Marks} */
export const NO_MARKS = {
	selected: [],
	hint: [],
	cursor: [],
	lit: [],
	only: [],
	captions: [],
	loose: [],
	shadow: [],
};

/** Sizes `canvas`, and returns what draws on it.
 * @param {HTMLCanvasElement} canvas @param {string} board @param {Size} size
 * @param {number} pixels @param {Art} art */
export function createPainter(canvas, board, { width, height }, pixels, art) {
	const { paint = paintCell, stock = GEMS, join } = art;
	const unit = pixels / width;
	const size = Math.ceil(unit);
	/** The pixel at which a column or a row begins. @param {number} line */
	const edge = (line) => Math.round(line * unit);
	canvas.width = pixels;
	canvas.height = edge(height);
	const pen = /** @type {Pen} */ (canvas.getContext("2d", { alpha: false }));
	const sprite = createSprites(paint, size);
	const easel = { pen, sprite, letter: createSprites(paintLetter, size), width, height };
	const floor = createFloor(board, { width, height }, unit);
	/** @type {HTMLCanvasElement | undefined} */
	let exit;
	/** The face on each cell: empty for a bare tile, and null if it is covered.
	 * @type {(string | null)[]} */
	const shown = Array(width * height).fill(null);

	/** Notes that a box, given in pixels, has been drawn over.
	 * @param {number} left @param {number} top @param {number} right @param {number} bottom */
	function cover(left, top, right, bottom) {
		// A cell's edge is rounded, and a smoothed outline spills a little.
		const from = Math.max(0, Math.floor((left - 1) / unit));
		const to = Math.min(width, Math.ceil((right + 1) / unit));
		const end = Math.min(height, (bottom + 1) / unit);
		for (let y = Math.max(0, Math.floor((top - 1) / unit)); y < end && from < to; y++) {
			shown.fill(null, y * width + from, y * width + to);
		}
	}

	/** @param {number[]} cells @param {string} colour @param {number} fill how strongly */
	function highlight(cells, colour, fill, line = 0.05) {
		for (const cell of cells) {
			const { x, y } = place(cell, width);
			pen.fillStyle = pen.strokeStyle = colour;
			pen.lineWidth = line * unit;
			const side = (1 - line) * unit;
			pen.beginPath();
			pen.roundRect((x + line / 2) * unit, (y + line / 2) * unit, side, side, 0.16 * unit);
			pen.globalAlpha = fill;
			pen.fill();
			pen.globalAlpha = 1;
			pen.stroke();
			cover(x * unit, y * unit, (x + 1) * unit, (y + 1) * unit);
		}
	}

	/** Brings each cell to its face, in whole pixels that it shares with no other.
	 * @param {string[]} faces */
	function settle(faces) {
		for (let y = 0; y < height; y++) {
			const [row, top, high] = [y * width, edge(y), edge(y + 1) - edge(y)];
			for (let x = 0; x < width; x++) {
				const first = x;
				while (x < width && shown[row + x] !== faces[row + x]) x++;
				if (x === first) continue;
				const [left, wide] = [edge(first), edge(x) - edge(first)];
				pen.drawImage(floor.canvas, left, top, wide, high, left, top, wide, high);
				for (let column = first; column < x; column++) {
					const face = faces[row + column];
					const across = edge(column + 1) - edge(column);
					if (face)
						pen.drawImage(sprite(face), 0, 0, across, high, edge(column), top, across, high);
					shown[row + column] = face;
				}
			}
		}
	}

	/** @param {Figure} figure @param {number} swell */
	function drawGem({ gem, face = gem, x, y, scale = 1, squash = 0, alpha = 1 }, swell) {
		const side = size * scale * swell;
		const w = Math.round(side * (1 + squash));
		const h = Math.round(side * (1 - squash));
		// On whole pixels, a gem of its own size is a plain copy of its sprite: sharp and quick.
		const left = edge(x) + Math.round((size - w) / 2);
		const top = edge(y) + Math.round((size + side) / 2) - h;
		if (top + h <= 0) return;
		pen.globalAlpha = alpha;
		pen.drawImage(sprite(face), left, top, w, h);
		cover(left, top, left + w, top + h);
	}

	/** @param {Effect} effect @param {number} progress */
	function drawEffect(effect, progress) {
		const x = (effect.x + 0.5) * unit;
		const y = (effect.y + 0.5) * unit;
		pen.save();
		pen.setTransform(unit, 0, 0, unit, x, y);
		const [left, top, right, bottom] = looks[effect.kind](easel, effect, progress);
		pen.restore();
		cover(x + left * unit, y + top * unit, x + right * unit, y + bottom * unit);
	}

	/** Marks where a key will leave, in front of the gem that lies there. @param {Figure} key */
	function drawExit(key) {
		const { x, y } = place(exitBelow(board, width, key.cell), width);
		exit ??= paintExit(size);
		pen.drawImage(exit, edge(x), edge(y));
		cover(edge(x), edge(y), edge(x) + size, edge(y) + size);
	}

	// A sprite is painted at its first use, which should not be in a cascade.
	const scrap = createPen(1, 1);
	for (const gem of stock) scrap.drawImage(sprite(gem), 0, 0);

	/** @param {Scene} scene */
	return ({ figures, ice, effects, marks: { hint, selected, cursor, lit }, pulse }) => {
		for (const cell of floor.freeze(ice)) shown[cell] = null;
		const faces = shown.map(() => "");
		/** A gem that lies on a highlight, or on another gem, has to be drawn after it. */
		const taken = new Set([...hint, ...lit, ...selected]);
		const raised = [];
		/** Whatever falls goes behind them. */
		const crates = [];
		for (const figure of join?.(figures, width) ?? figures) {
			if (hitsToGo(figure.gem)) crates.push(layersAt(ice, figure.cell) ? inset(figure) : figure);
			else if (!taken.has(figure.cell) && rests(figure, width)) {
				faces[figure.cell] = figure.face ?? figure.gem;
			} else raised.push(figure);
			taken.add(figure.cell);
		}
		settle(faces);
		highlight(hint, "#ffe27a", 0.15 + 0.3 * pulse);
		highlight(lit, "#fff", 0.25, 0.03);
		highlight(selected, "#fff", 0.4);
		for (const figure of [...raised, ...crates]) {
			const beat = hint.includes(figure.cell) ? 0.1 * pulse : 0;
			drawGem(figure, selected.includes(figure.cell) ? 1.14 : 1 + beat);
		}
		pen.globalAlpha = 1;
		for (const figure of figures) if (figure.gem === KEY) drawExit(figure);
		for (const [effect, progress] of effects) drawEffect(effect, progress);
		highlight(cursor, "#7df3ff", 0, 0.09);
	};
}

/** A crate fills its cell, and would hide the ice under it. @param {Figure} crate */
const inset = (crate) => ({ ...crate, scale: 0.8 * (crate.scale ?? 1) });

/** @param {Figure} figure @param {number} width */
const rests = ({ cell, x, y, scale = 1, squash = 0, alpha = 1 }, width) =>
	x === cell % width && y === (cell - x) / width && scale === 1 && alpha === 1 && !squash;
