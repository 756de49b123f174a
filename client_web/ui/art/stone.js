// Paints a stone. It is grey, dull and lumpy, so that it is never taken for a gem.

import { createPen, polygon, spread } from "./sprites.js";

/** @param {number[]} flat x, y, x, y… */
export const corners = (...flat) => flat.flatMap((x, i) => (i % 2 ? [] : [[x, flat[i + 1]]]));
/** @param {number} lightness */
export const grey = (lightness, alpha = 1) => `hsl(30 7% ${lightness}% / ${alpha})`;

const EDGE = "#17131c";
const OUTLINE = corners(
	-50,
	-84,
	22,
	-90,
	76,
	-58,
	92,
	16,
	74,
	78,
	2,
	90,
	-70,
	80,
	-92,
	22,
	-84,
	-44,
);
const FACE = corners(-38, -54, 16, -62, 52, -36, 60, 10, 42, 44, -4, 52, -48, 44, -62, 8, -60, -28);
/** How light each side is, clockwise from the top. */
const SIDES = [80, 66, 42, 31, 27, 33, 48, 63, 76];
const FISSURE = corners(24, -88, 4, -40, 22, -14, -8, 26, 6, -12, -12, -38, 12, -88);
/** Each is x, y and a radius. */
const PITS = [
	[-34, -14, 9],
	[-26, 24, 6],
	[36, 18, 7],
];

/** A pen on which a cell reaches from -100 to 100. @param {number} size */
export function centredPen(size) {
	const pen = createPen(size, size);
	pen.setTransform(size / 200, 0, 0, size / 200, size / 2, size / 2);
	pen.lineJoin = "round";
	return pen;
}

/** @param {number} size */
export function paintStone(size) {
	const pen = centredPen(size);
	polygon(pen, OUTLINE, grey(45), EDGE, 14);
	for (const [i, lightness] of SIDES.entries()) {
		const next = (i + 1) % SIDES.length;
		polygon(pen, [OUTLINE[i], OUTLINE[next], FACE[next], FACE[i]], grey(lightness));
	}
	polygon(pen, FACE, spread(pen.createLinearGradient(-40, -60, 40, 50), grey(66), grey(49)));
	polygon(pen, FISSURE, grey(20));
	pen.fillStyle = grey(38);
	for (const [x, y, radius] of PITS) {
		pen.beginPath();
		pen.ellipse(x, y, radius, 0.75 * radius, 0, 0, 2 * Math.PI);
		pen.fill();
	}
	return pen.canvas;
}

/** A slab that stands for one row of garbage. @param {number} size */
export function paintSlab(size) {
	const pen = centredPen(size);
	polygon(pen, corners(-88, -56, 88, -56, 88, 56, -88, 56), grey(30), EDGE, 16);
	polygon(pen, corners(-88, -56, 88, -56, 66, -34, -66, 34, -88, 56), grey(80));
	polygon(pen, corners(-66, -34, 66, -34, 66, 34, -66, 34), grey(58));
	return pen.canvas;
}
