// How ice and crates look when they are hit, and a key when it leaves. See looks.js for the terms.

import { ring } from "../../ui/art/gems.js";
import { frost, wood } from "../../ui/art/obstacles.js";
import { polygon, tint } from "../../ui/art/sprites.js";

export const TURN = 2 * Math.PI;
const PIECES = 8;
const SHARD = ring(3, [0.2, 0.13, 0.26]);
const SPLINTER = ring(4, [0.26, 0.06]);
const SPARK = ring(8, [0.17, 0.045]);

/** @param {number} p */
export const slowing = (p) => 1 - (1 - Math.min(1, p)) ** 3;
/** From -1 to 1: seems random, but is the same on every frame. @param {number} seed */
export const scatter = (seed) => Math.sin(seed * 91.7);

/** Pieces that tumble out of a cell, and fall.
 * @param {Pen} pen @param {Point} cell @param {number} p @param {Pair[]} outline
 * @param {(piece: number) => string} colour @returns {Box} */
function spray(pen, { x, y }, p, outline, colour) {
	const seed = x + 13 * y;
	const drop = 1.3 * p * p - 0.5 * p;
	pen.globalAlpha = Math.min(1, 3 * (1 - p));
	for (let i = 0; i < PIECES; i++) {
		const angle = seed + (TURN * i) / PIECES;
		const reach = 0.3 + (0.5 + 0.2 * scatter(seed + i)) * slowing(p);
		pen.save();
		pen.translate(reach * Math.cos(angle), reach * Math.sin(angle) + drop);
		pen.rotate(angle + 6 * p * scatter(seed - i));
		polygon(pen, outline, colour(i));
		pen.restore();
	}
	return [-1.3, -1.4, 1.3, 1.3 + Math.max(0, drop)];
}

/** @type {Record<"thaw" | "knock" | "unlock", Look>} */
export const debris = {
	/** The pane flashes, and its shards fly. */
	thaw({ pen }, effect, p) {
		pen.fillStyle = frost(96, Math.max(0, 0.8 - 3 * p));
		pen.fillRect(-0.48, -0.48, 0.96, 0.96);
		return spray(pen, effect, p, SHARD, (piece) => frost(piece % 2 ? 95 : 76, 0.9));
	},

	knock: ({ pen }, effect, p) =>
		spray(pen, effect, p, SPLINTER, (piece) => wood(piece % 2 ? 74 : 54)),

	/** The key springs up in a ring of sparks, turns, and dives out through the floor. */
	unlock({ pen, sprite }, effect, p) {
		pen.beginPath();
		pen.arc(0, 0, 0.3 + 0.8 * slowing(p), 0, TURN);
		pen.strokeStyle = tint(46, 72, 1 - p);
		pen.lineWidth = 0.22 * (1 - p);
		pen.stroke();
		spray(pen, effect, p, SPARK, (piece) => tint(48, piece % 2 ? 96 : 66));
		const side = 1 + 0.5 * Math.sin(Math.PI * p);
		pen.globalAlpha = Math.min(1, 6 * (1 - p));
		pen.translate(0, 4.6 * p * p - 3.6 * p);
		pen.rotate((slowing(2 * p) * TURN) / 8);
		pen.drawImage(sprite(effect.gem), -side / 2, -side / 2, side, side);
		return [-1.3, -1.8, 1.3, 2.1];
	},
};
