// Paints each gem and letter once for each size, so that a frame only copies pictures.

import { el } from "../dom.js";
import { describe, ring } from "./gems.js";

/** A cell is this many units wide, and a gem about two. */
const CELL = 2.3;
/** The size of the flat top of a gem, against its outline. */
const TABLE = 0.56;

/** @param {number} hue @param {number} lightness */
export const tint = (hue, lightness, alpha = 1) => `hsl(${hue} 96% ${lightness}% / ${alpha})`;

/** @param {number} width @param {number} height */
export const createPen = (width, height) =>
	/** @type {Pen} */ (el("canvas", { width, height }).getContext("2d"));

/** Keeps what `paint` makes. @param {Paint} paint @param {number} size */
export function createSprites(paint, size) {
	/** @type {Record<string, HTMLCanvasElement>} */
	const painted = {};
	return (/** @type {string} */ key) => (painted[key] ??= paint(key, size));
}

/** Text drawn on a board itself would force a layout on every frame. @type {Paint} */
export function paintLetter(letter, size) {
	const pen = createPen(size, size * 1.4);
	const font = `900 ${size}px ui-rounded, system-ui, sans-serif`;
	pen.font = font;
	pen.canvas.width = pen.measureText(letter).width + size / 4;
	Object.assign(pen, { font, lineJoin: "round", lineWidth: size / 4, strokeStyle: "#1c0b38" });
	pen.fillStyle = spread(pen.createLinearGradient(0, 0, 0, size), "#fff", "#fff", "#ffd24d");
	pen.strokeText(letter, size / 8, size);
	pen.fillText(letter, size / 8, size);
	return pen.canvas;
}

/** @type {Paint} */
export function paintGem(gem, size) {
	const pen = createPen(size, size);
	const { kind, hue, outline } = describe(gem);
	pen.setTransform(size / CELL, 0, 0, size / CELL, size / 2, size / 2);
	pen.lineJoin = "round";
	if (kind !== "plain") halo(pen, hue);
	if (kind === "bomb") casing(pen, hue);
	if (kind === "row" || kind === "column") pen.scale(0.86, 0.86);
	cut(pen, outline, (facet) => (kind === "rainbow" ? facet * 30 : hue));
	if (kind === "rainbow") {
		polygon(pen, ring(12, [0.55], -0.03), "#140c2c");
		polygon(pen, ring(8, [0.62, 0.17], -0.03), "#fff");
	}
	if (kind === "column") pen.rotate(Math.PI / 2);
	if (kind === "row" || kind === "column") arrow(pen, hue);
	return pen.canvas;
}

/** @param {Pen} pen @param {number[][]} corners @param {string | CanvasGradient} paint
 * @param {string} [edge] @param {number} [width] of the edge, which lies under the paint */
export function polygon(pen, corners, paint, edge, width = 0.1) {
	pen.beginPath();
	for (const [x, y] of corners) pen.lineTo(x, y);
	pen.closePath();
	if (edge) {
		pen.strokeStyle = edge;
		pen.lineWidth = width;
		pen.stroke();
	}
	pen.fillStyle = paint;
	pen.fill();
}

/** @param {CanvasGradient} gradient @param {string[]} colours */
export function spread(gradient, ...colours) {
	for (const [i, colour] of colours.entries()) {
		gradient.addColorStop(i / (colours.length - 1), colour);
	}
	return gradient;
}

/** A faceted stone, lit from the upper left.
 * @param {Pen} pen @param {Pair[]} outline @param {(facet: number) => number} hueOf */
export function cut(pen, outline, hueOf) {
	const hue = hueOf(0);
	const table = outline.map(([x, y]) => [x * TABLE, y * TABLE - 0.03]);
	const shadow = outline.map(([x, y]) => [x, y + 0.08]);
	polygon(pen, shadow, "#0005", "#0003");
	polygon(pen, outline, tint(hue, 40), tint(hue, 18));
	outline.forEach(([x, y], i) => {
		const next = (i + 1) % outline.length;
		const [dx, dy] = [outline[next][0] - x, outline[next][1] - y];
		const lightness = 52 + (23 * (0.85 * dx - 0.5 * dy)) / Math.hypot(dx, dy);
		const middle = [x + dx / 2, y + dy / 2];
		polygon(pen, [[x, y], outline[next], table[next], table[i]], tint(hueOf(i), lightness));
		polygon(pen, [middle, table[next], table[i]], tint(hueOf(i), lightness + 7));
	});
	const face = pen.createLinearGradient(-0.4, -0.5, 0.4, 0.55);
	spread(face, tint(hue, 74), tint(hue, 50), tint(hue, 58));
	polygon(pen, table, face, "#fff8", 0.05);

	pen.save();
	pen.clip();
	pen.beginPath();
	pen.ellipse(-0.25, -0.5, 0.95, 0.5, -0.45, 0, 2 * Math.PI);
	pen.fillStyle = "#ffffff38";
	pen.fill();
	pen.restore();

	const [left, top] = table.reduce((a, b) => (b[0] + 1.2 * b[1] < a[0] + 1.2 * a[1] ? b : a));
	const glint = ring(8, [0.24, 0.055]).map(([x, y]) => [x + left, y + top]);
	polygon(pen, glint, "#fff");
}

/** The glow behind every special. @param {Pen} pen @param {number} hue */
function halo(pen, hue) {
	const glow = pen.createRadialGradient(0, 0, 0.6, 0, 0, CELL / 2);
	polygon(pen, ring(4, [CELL]), spread(glow, "#fff", tint(hue, 70), tint(hue, 60, 0)));
}

/** A bomb's spiked shell; leaves the pen scaled to the inside. @param {Pen} pen @param {number} hue */
function casing(pen, hue) {
	polygon(pen, ring(24, [1.1, 0.84]), "#fff", tint(hue, 45), 0.08);
	polygon(pen, ring(32, [0.76]), "#140c2c", tint(hue, 55), 0.14);
	pen.scale(0.68, 0.68);
}

/** The two-headed arrow along which a line gem fires. @param {Pen} pen @param {number} hue */
function arrow(pen, hue) {
	const head = [
		[0.72, -0.12],
		[0.72, -0.42],
		[1.25, 0],
		[0.72, 0.42],
		[0.72, 0.12],
	];
	polygon(pen, [...head, ...head.map(([x, y]) => [-x, -y])], "#fff", tint(hue, 20), 0.14);
}
