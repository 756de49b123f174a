// The six emotes and their pictures.

import { glyph } from "../../../ui/icons.js";

const HEAD = "M12 2a10 10 0 1 0 .01 0";
export const SMILE = `${HEAD}M8.5 9.5v.01M15.5 9.5v.01M8 14.5q4 4 8 0`;
export const MUTED = `${SMILE}M3 3l18 18`;

/** In the picker's order. @type {Record<EmoteName, string>} */
const PICTURES = {
	hello:
		"M8 13V5.5a1.5 1.5 0 0 1 3 0V4a1.5 1.5 0 0 1 3 0v1a1.5 1.5 0 0 1 3 0v2.5a1.5 1.5 0 0 1 3 0V15q0 7-7 7-4 0-6-3.5L3.5 13q1.5-2.5 4.5 1.5zM11 5v6M14 5v6M17 7v4",
	nice: "M7 11l4-8.5q3.5 0 3 3.5l-.5 3.5H20q2 .5 1.5 2.5L20 19q-.5 2-2.5 2H7zM2.5 11H7v10H2.5z",
	wow: `${HEAD}M8.5 8v1.5M15.5 8v1.5M12 13a2.2 2.8 0 1 0 .01 0`,
	oops: `${HEAD}M7 8l3 1.5L7 11M17 8l-3 1.5 3 1.5M7.5 16.5l2.25-1.5 2.25 1.5 2.25-1.5 2.25 1.5`,
	taunt: `${HEAD}M8.5 8.5v1M14 9.5l3-1M7 13.5h10M10 13.5V16a2.5 2.5 0 0 0 5 0v-2.5`,
	thanks: "M12 21C-4 10 6-2 12 7c6-9 16 3 0 14z",
};

export const EMOTES = /** @type {EmoteName[]} */ (Object.keys(PICTURES));

/** @param {EmoteName} name */
export function picture(name) {
	const drawing = glyph(PICTURES[name]);
	drawing.classList.add("emote", name);
	return drawing;
}
