// A player's picture: a gem with a face, drawn from their id.

import { shape } from "../icons.js";

/** All are paths on a square of 40. */
const BODIES = [
	"M20 4l14 8v16l-14 8-14-8V12z",
	"M12 7h16l9 10-17 20L3 17z",
	"M13 6h14l7 7v14l-7 7H13l-7-7V13z",
	"M20 4l16 12-6 19H10L4 16z",
	"M20 3q15 14 14 22-2 11-14 11T6 25Q5 17 20 3z",
	"M6 9l7 3 7-7 7 7 7-3v18l-14 9-14-9z",
	"M20 3l17 17-17 17L3 20z",
];
const EYES = [
	"M15 18v2M25 18v2",
	"M13 20q2-4 4 0M23 20q2-4 4 0",
	"M15 18v2M23 19h4",
	"M13 16l4 2M15 20v.1M27 16l-4 2M25 20v.1",
	"M12 17h16M13 17v3h4v-3M23 17v3h4v-3",
];
const MOUTHS = ["M16 25q4 4 8 0", "M17 25h6q-3 6-6 0", "M17 26q4 1 6-2", "M20 25v2"];
const ROBOT = ["M8 12h11V5h2v7h11v22H8z", "M14 20h2M24 20h2", "M15 28h10"];
const GHOST = ["M7 35V18a13 13 0 0 1 26 0v17l-6.5-4-6.5 4-6.5-4z", EYES[0], MOUTHS[3]];
/** @type {Record<string, number>} */
const BOT_HUES = { "bot-easy": 140, "bot-medium": 45, "bot-hard": 352 };

/** It is decoration: the name beside it says who this is. @param {string} id a `player` of the protocol */
export function avatar(id) {
	let rest = [...id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) >>> 0, 7);
	/** @param {number} count */
	function draw(count) {
		const drawn = rest % count;
		rest = Math.floor(rest / count);
		return drawn;
	}

	const ghost = id.startsWith("ghost-");
	const hue = BOT_HUES[id] ?? 15 * draw(24);
	const own = [BODIES, EYES, MOUTHS].map((paths) => paths[draw(paths.length)]);
	const [body, eyes, mouth] = ghost ? GHOST : id in BOT_HUES ? ROBOT : own;
	const fill = ghost ? "#dcdff5" : `hsl(${hue} 95% 68%)`;
	return shape(
		"svg",
		{ class: "avatar", viewBox: "-2 -2 44 44", "aria-hidden": "true" },
		shape("circle", { cx: 20, cy: 20, r: 22, fill: `hsl(${hue + 120 + 40 * draw(4)} 55% 24%)` }),
		shape("path", { d: body, fill, stroke: ghost ? "#fff" : `hsl(${hue} 100% 85%)` }),
		shape("path", { d: `${eyes}${mouth}`, fill: "none", stroke: "#1b1140", "stroke-width": 2.4 }),
	);
}
