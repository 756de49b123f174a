// Draws a scene on a canvas. The board is dark in every theme, since light shows only on dark.

import { GEMS, HOLE, place } from "../../ui/art/gems.js";
import { createPen, createSprites, paintGem, paintLetter } from "../../ui/art/sprites.js";
import { looks } from "./looks.js";

const TILES = ["#29215c", "#1e1749"];
/** @type {Marks} */
export const NO_MARKS = {
	selected: [],
	hint: [],
	cursor: [],
	lit: [],
	captions: [],
	loose: [],
	shadow: [],
};

/** Sizes `canvas`, and returns what draws on it.
 * @param {HTMLCanvasElement} canvas @param {string} board @param {Size} size
 * @param {number} pixels @param {Art} art */
export function createPainter(canvas, board, { width, height }, pixels, art) {
	const { paint = paintGem, stock = GEMS, join } = art;
	const unit = pixels / width;
	const size = Math.ceil(unit);
	canvas.width = pixels;
	canvas.height = Math.round(height * unit);
	const pen = /** @type {Pen} */ (canvas.getContext("2d", { alpha: false }));
	const sprite = createSprites(paint, size);
	const easel = { pen, sprite, letter: createSprites(paintLetter, size), width, height };

	/** @param {Pen} on @param {number} cell */
	function traceTile(on, cell, inset = 0.025) {
		const { x, y } = place(cell, width);
		const side = (1 - 2 * inset) * unit;
		on.beginPath();
		on.roundRect((x + inset) * unit, (y + inset) * unit, side, side, 0.16 * unit);
	}

	/** @param {number[]} cells @param {string} colour @param {number} fill how strongly */
	function highlight(cells, colour, fill, line = 0.05) {
		pen.fillStyle = pen.strokeStyle = colour;
		pen.lineWidth = line * unit;
		for (const cell of cells) {
			traceTile(pen, cell, line / 2);
			pen.globalAlpha = fill;
			pen.fill();
			pen.globalAlpha = 1;
			pen.stroke();
		}
	}

	/** @param {Figure} figure @param {number} swell */
	function drawGem({ gem, face = gem, x, y, scale = 1, squash = 0, alpha = 1 }, swell) {
		const side = size * scale * swell;
		const [w, h] = [side * (1 + squash), side * (1 - squash)];
		// On whole pixels, a gem at rest is a plain copy of its sprite: sharp and quick.
		const left = Math.round((x + 0.5) * unit - w / 2);
		const top = Math.round((y + 0.5) * unit + side / 2 - h);
		pen.globalAlpha = alpha;
		pen.drawImage(sprite(face), left, top, w, h);
	}

	const tiles = createPen(canvas.width, canvas.height);
	// A sprite is painted at its first use, which should not be in a cascade.
	for (const gem of stock) tiles.drawImage(sprite(gem), 0, 0);
	tiles.fillStyle = "#0e0a28";
	tiles.fillRect(0, 0, canvas.width, canvas.height);
	for (const [cell, character] of [...board].entries()) {
		const { x, y } = place(cell, width);
		tiles.fillStyle = TILES[(x + y) % 2];
		traceTile(tiles, cell);
		if (character !== HOLE) tiles.fill();
	}

	/** @param {Scene} scene */
	return ({ figures, effects, marks: { hint, selected, cursor, lit }, pulse }) => {
		pen.drawImage(tiles.canvas, 0, 0);
		highlight(hint, "#ffe27a", 0.15 + 0.3 * pulse);
		highlight(lit, "#fff", 0.25, 0.03);
		highlight(selected, "#fff", 0.4);
		for (const figure of join?.(figures, width) ?? figures) {
			const beat = hint.includes(figure.cell) ? 0.1 * pulse : 0;
			drawGem(figure, selected.includes(figure.cell) ? 1.14 : 1 + beat);
		}
		pen.globalAlpha = 1;
		for (const [effect, progress] of effects) {
			pen.save();
			pen.setTransform(unit, 0, 0, unit, (effect.x + 0.5) * unit, (effect.y + 0.5) * unit);
			looks[effect.kind](easel, effect, progress);
			pen.restore();
		}
		highlight(cursor, "#7df3ff", 0, 0.09);
	};
}
