// How each kind of effect looks as its progress `p` goes from 0 to 1, and the box that it covers.

import { describe } from "../../ui/art/gems.js";
import { spread, tint } from "../../ui/art/sprites.js";
import { grey } from "../../ui/art/stone.js";
import { debris, scatter, slowing, TURN } from "./debris.js";

/** How long each lasts, in milliseconds. */
export const LIFE = {
	deny: 400,
	burst: 560,
	crack: 560,
	thaw: 560,
	knock: 480,
	unlock: 820,
	dust: 480,
	made: 440,
	beam: 400,
	blast: 440,
	rays: 480,
	label: 850,
};
const SHARDS = 6;
const CHUNKS = 5;
/** The share of a crack in which the stone only splits. In the rest, its chunks fall. */
const SPLITTING = 0.22;

/** @param {number} x @param {number} y @returns {Box} */
const around = (x, y = x) => [-x, -y, x, y];

/** @type {Record<Effect["kind"], Look>} */
export const looks = {
	...debris,

	/** Shards spray out, and the gem flies off. */
	burst({ pen, sprite }, { gem, x, y }, p) {
		const seed = x + 13 * y;
		const size = 0.17 * (1 - p);
		pen.beginPath();
		for (let i = 0; i < SHARDS; i++) {
			const dx = Math.cos(seed + (TURN * i) / SHARDS);
			const dy = Math.sin(seed + (TURN * i) / SHARDS);
			const reach = (1 + 0.4 * scatter(seed + i)) * slowing(p);
			const [midX, midY] = [reach * dx, reach * dy + p * p];
			pen.moveTo(midX + 1.8 * size * dx, midY + 1.8 * size * dy);
			pen.lineTo(midX - size * dy, midY + size * dx);
			pen.lineTo(midX + size * dy, midY - size * dx);
		}
		pen.fillStyle = tint(describe(gem).hue, Math.round(95 - 40 * slowing(p)));
		pen.fill();

		const scale = 1 - 0.7 * slowing(p);
		const [flownX, flownY] = [2 * scatter(seed) * p, 7 * p * p - 4 * p];
		pen.globalAlpha = Math.min(1, 3 * (1 - p));
		pen.translate(flownX, flownY);
		pen.rotate(7 * scatter(seed) * p);
		pen.imageSmoothingEnabled = false; // Far quicker, and unseen at this speed.
		pen.drawImage(sprite(gem), -scale / 2, -scale / 2, scale, scale);

		const [spray, corner] = [1.4 * slowing(p) + 1.8 * size, scale * Math.SQRT1_2];
		return [
			Math.min(-spray, flownX - corner),
			Math.min(p * p - spray, flownY - corner),
			Math.max(spray, flownX + corner),
			Math.max(p * p + spray, flownY + corner),
		];
	},

	/** Light breaks through a stone or a crate, and it falls apart. */
	crack({ pen, sprite }, { gem, x, y }, p) {
		const seed = x + 13 * y;
		const fall = Math.max(0, (p - SPLITTING) / (1 - SPLITTING));
		const apart = 0.09 * slowing(p / SPLITTING) + 0.7 * slowing(fall);
		const drop = 1.6 * fall * fall - 0.4 * fall;
		pen.beginPath();
		pen.arc(0, 0, 0.46, 0, TURN);
		pen.fillStyle = tint(45, 80, Math.max(0, 1 - 5 * fall));
		pen.fill();
		pen.globalAlpha = Math.min(1, 2.5 * (1 - fall));
		for (let i = 0; i < CHUNKS; i++) {
			const angle = seed + (TURN * i) / CHUNKS;
			pen.save();
			pen.translate(apart * Math.cos(angle), apart * Math.sin(angle) + drop);
			pen.rotate(2 * fall * scatter(seed + i));
			pen.beginPath();
			pen.moveTo(0, 0);
			pen.arc(0, 0, 0.7, angle - TURN / CHUNKS / 2, angle + TURN / CHUNKS / 2);
			pen.clip();
			pen.drawImage(sprite(gem), -0.5, -0.5, 1, 1);
			pen.restore();
		}
		const reach = apart + 0.71;
		return [-reach, Math.min(0, drop) - reach, reach, Math.max(0, drop) + reach];
	},

	/** Dust, and chips of the crushed gem, squirt from under a stone. */
	dust({ pen }, { gem }, p) {
		const out = slowing(p);
		for (const way of [-1, 1]) {
			pen.beginPath();
			pen.arc(way * (0.35 + 0.4 * out), 0.36 - 0.15 * out, 0.12 + 0.16 * out, 0, TURN);
			pen.arc(way * (0.15 + 0.2 * out), 0.46, 0.08 + 0.12 * out, 0, TURN);
			pen.fillStyle = grey(85, 0.7 * (1 - p));
			pen.fill();
			pen.fillStyle = tint(describe(gem).hue, 62, 1 - p * p);
			for (const lift of [0.5, 1.1]) {
				pen.fillRect(
					way * (0.3 + 0.6 * out) - 0.06,
					0.3 + lift * (1.5 * p * p - 2 * p),
					0.12,
					0.12,
				);
			}
		}
		return [-1.05, -0.5, 1.05, 0.7];
	},

	beam({ pen, width, height }, { gem, size = 1, upright }, p) {
		const reach = Math.max(width, height) * slowing(2.5 * p);
		const half = 0.65 * size * (1 - p);
		const { hue } = describe(gem);
		const [edge, glow] = [tint(hue, 55, 0), tint(hue, 55, 0.7)];
		pen.globalCompositeOperation = "lighter";
		if (upright) pen.rotate(TURN / 4);
		pen.globalAlpha = Math.min(1, 2 * (1 - p));
		const light = pen.createLinearGradient(0, -half, 0, half);
		pen.fillStyle = spread(light, edge, glow, "#fff", glow, edge);
		pen.fillRect(-reach, -half, 2 * reach, 2 * half);
		return upright ? around(half, reach) : around(reach, half);
	},

	deny({ pen }, _, p) {
		pen.rotate(TURN / 8);
		pen.fillStyle = tint(0, 96, 1 - p * p);
		pen.fillRect(-0.4, -0.07, 0.8, 0.14);
		pen.fillRect(-0.07, -0.4, 0.14, 0.8);
		return around(0.4);
	},

	made: (easel, effect, p) => looks.blast(easel, effect, p),

	blast({ pen }, { gem, size = 1 }, p) {
		const radius = size * (0.25 + 0.75 * slowing(p));
		const { hue } = describe(gem);
		const fire = pen.createRadialGradient(0, 0, 0, 0, 0, radius);
		pen.globalCompositeOperation = "lighter";
		pen.globalAlpha = 1 - p * p;
		pen.beginPath();
		pen.arc(0, 0, radius, 0, TURN);
		pen.fillStyle = spread(fire, tint(50, 100, 1 - p), tint(hue, 75, 1 - p), tint(hue, 55, 0.4));
		pen.fill();
		pen.strokeStyle = tint(hue, 90);
		pen.lineWidth = 0.16 * (1 - p);
		pen.stroke();
		return around(radius + 0.08);
	},

	/** Bowed bolts, in every hue, from a rainbow to what it takes. */
	rays({ pen, width, height }, { x, y, targets = [] }, p) {
		const reach = slowing(4 * p);
		pen.lineCap = "round";
		pen.globalAlpha = Math.min(1, 2.5 * (1 - p));
		for (const [i, target] of targets.entries()) {
			const [dx, dy] = [(target.x - x) * reach, (target.y - y) * reach];
			const bow = 0.25 * Math.sin(i + 7 * p);
			pen.beginPath();
			pen.moveTo(0, 0);
			pen.quadraticCurveTo(dx / 2 - bow * dy, dy / 2 + bow * dx, dx, dy);
			pen.strokeStyle = tint(47 * i + 360 * p, 65);
			pen.lineWidth = 0.17 * (1 - p / 2);
			pen.stroke();
			pen.strokeStyle = "#fff";
			pen.lineWidth /= 3;
			pen.stroke();
		}
		return around(width, height);
	},

	label({ pen, letter, width }, { x, y, text = "", size = 1 }, p) {
		const letters = [...text].map(letter);
		const high = size * (0.6 + 0.8 * slowing(6 * p));
		const scale = high / letters[0].height;
		const overlap = 0.17 * high;
		const across = letters.reduce((sum, next) => sum + next.width * scale - overlap, overlap);
		// Near an edge it moves inwards, or the canvas would cut it.
		const start = Math.max(0, Math.min(width - across, x + 0.5 - across / 2)) - x - 0.5;
		let left = start;
		const top = Math.max(0, 1.4 - y) - 1.7 * p - high / 2;
		pen.globalAlpha = Math.min(1, 4 * (1 - p));
		for (const next of letters) {
			pen.drawImage(next, left, top, next.width * scale, high);
			left += next.width * scale - overlap;
		}
		return [start, top, start + across, top + high];
	},
};
