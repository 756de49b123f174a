// Paints ice, crates, keys and the place where a key leaves. A cell reaches from -100 to 100.

import { ring } from "./gems.js";
import { polygon, spread } from "./sprites.js";
import { centredPen, corners } from "./stone.js";

const BARK = "#2a1406";
const BRASS = "#4a2600";

/** @param {number} lightness */
export const wood = (lightness) => `hsl(29 62% ${lightness}%)`;
/** @param {number} lightness */
export const frost = (lightness, alpha = 1) => `hsl(194 88% ${lightness}% / ${alpha})`;

/** A square about the cell's middle.
 * @param {Pen} pen @param {number} half @param {number} radius @param {string | CanvasGradient} paint */
function square(pen, half, radius, paint) {
	pen.beginPath();
	pen.roundRect(-half, -half, 2 * half, 2 * half, radius);
	pen.fillStyle = paint;
	pen.fill();
}

/** Lit from the upper left. @param {Pen} pen @param {string[]} colours */
const slant = (pen, ...colours) => spread(pen.createLinearGradient(-90, -90, 90, 90), ...colours);

/** Calls `paint` four times, with a quarter turn after each.
 * @param {Pen} pen @param {() => void} paint */
function allRound(pen, paint) {
	for (let turn = 0; turn < 4; turn++) {
		paint();
		pen.rotate(Math.PI / 2);
	}
}

/** One layer is a blue pane. Two are a pale block, which differs in shape as well as in shade.
 * @param {number} layers @param {number} size */
export function paintIce(layers, size) {
	const pen = centredPen(size);
	const thick = layers > 1;
	square(pen, 97, thick ? 14 : 30, thick ? slant(pen, frost(97), frost(76)) : frost(74));
	const pane = thick ? slant(pen, frost(84), frost(62)) : slant(pen, frost(52), frost(30));
	square(pen, thick ? 76 : 90, thick ? 6 : 24, pane);
	pen.clip();
	polygon(pen, corners(-100, -10, -10, -100, -44, -100, -100, -44), "#ffffff70");
	polygon(pen, corners(100, 30, 30, 100, 48, 100, 100, 48), "#ffffff60");
	if (thick) allRound(pen, () => polygon(pen, corners(-80, -80, -34, -80, -80, -34), "#fff"));
	return pen.canvas;
}

/** Each hit to go is one more thing to break: bare planks, then a brace, then two and iron corners.
 * @param {number} hits @param {number} size */
export function paintCrate(hits, size) {
	const pen = centredPen(size);
	const light = 70 - 10 * hits;
	square(pen, 97, 16, BARK);
	square(pen, 90, 11, slant(pen, wood(light + 10), wood(light - 10)));
	square(pen, 68, 3, BARK);
	for (const [i, top] of [-63, -19, 25].entries()) {
		pen.fillStyle = wood(light - 10 - 3 * i);
		pen.fillRect(-63, top, 126, 38);
		pen.fillStyle = wood(light - 2);
		pen.fillRect(-63, top, 126, 6);
	}
	if (hits === 1)
		polygon(pen, corners(30, -66, 4, -26, 20, -4, -16, 44, 2, 0, -14, -24, 12, -66), BARK);
	for (const way of [1, -1].slice(0, hits - 1)) {
		const brace = corners(-66, 66, -66, 42, 42, -66, 66, -66, 66, -42, -42, 66);
		const board = brace.map(([x, y]) => [way * x, y]);
		polygon(pen, board, wood(light + 10), BARK, 10);
	}
	allRound(pen, () => {
		const iron = corners(-90, -90, -34, -90, -34, -64, -64, -64, -64, -34, -90, -34);
		if (hits > 2) polygon(pen, iron, slant(pen, "#eef3fb", "#5f6b85"), "#1a1d29", 9);
		const nail = ring(8, [6]).map(([x, y]) => [x - 78, y - 78]);
		polygon(pen, nail, BARK);
	});
	return pen.canvas;
}

/** @param {number} size */
export function paintKey(size) {
	const pen = centredPen(size);
	const glow = pen.createRadialGradient(0, 0, 20, 0, 0, 100);
	square(pen, 100, 0, spread(glow, "#fff2b8b0", "#ffc53d50", "#ffc53d00"));
	const gold = slant(pen, "#fffbe0", "#ffd23d", "#f08c00");
	pen.rotate(-Math.PI / 4);
	const blade = corners(-13, -16, 13, -16, 13, 32, 44, 32, 44, 52, 26, 52, 26, 66, 48, 66, 48, 90);
	polygon(pen, [...blade, [13, 90], [0, 102], [-13, 90]], gold, BRASS, 16);
	pen.beginPath();
	pen.arc(0, -48, 34, 0, 2 * Math.PI);
	Object.assign(pen, { strokeStyle: BRASS, lineWidth: 41 }).stroke();
	Object.assign(pen, { strokeStyle: gold, lineWidth: 25 }).stroke();
	pen.fillRect(-13, -16, 26, 30);
	const glint = ring(8, [26, 6]).map(([x, y]) => [x + 4, y - 82]);
	polygon(pen, glint, "#fff");
	return pen.canvas;
}

/** A sill and an arrow along a cell's lower edge, which leave its gem in view. @param {number} size */
export function paintExit(size) {
	const pen = centredPen(size);
	const gold = spread(pen.createLinearGradient(0, 44, 0, 98), "#fffbe0", "#ffc53d");
	for (const way of [-1, 1]) {
		const sill = corners(92, 40, 92, 92, 54, 92, 54, 78, 78, 78, 78, 40);
		const side = sill.map(([x, y]) => [way * x, y]);
		polygon(pen, side, gold, BRASS, 12);
	}
	polygon(pen, corners(-54, 98, -54, 56, -36, 38, 36, 38, 54, 56, 54, 98), "#140c2c");
	polygon(pen, corners(-40, 62, -26, 49, 0, 69, 26, 49, 40, 62, 0, 94), gold);
	return pen.canvas;
}
