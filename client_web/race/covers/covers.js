// A picture for each preset. One that has a level shows it, and any other shows what sets it apart.

import { modes } from "../../modes/index.js";
import { el } from "../../ui/dom.js";
import { glyph } from "../../ui/icons.js";
import { modeOf } from "../../ui/presets.js";
import { picture } from "../board/picture.js";

const SWORDS = "M4 4l15 15M20 4L5 19M14 19l5-5M5 14l5 5";

/** `scene` is rows of a board, and `badge` is the path of an icon.
 * @type {Record<string, { hue: number, scene?: string[], badge?: string }>} */
const COVERS = {
	duel: { hue: 355, scene: ["o5oo", "3333", "2o41", "o524"], badge: SWORDS },
	battle: {
		hue: 215,
		scene: [".....1", "33...1", "322..1", "o.oooo", "o.oooo", "oooo.o"],
		badge: SWORDS,
	},
	quarry: { hue: 15, scene: ["52413", "14#25", "o351o", "oo4oo", "#o2o#"], badge: SWORDS },
	classic: { hue: 42, scene: ["5242", "1151", "3613", "4256"] },
	collapse: { hue: 150, scene: ["44411", "44331", "24331", "22311", "22244"] },
	blocks: { hue: 200 },
	blitz: { hue: 24, scene: ["cBs", "t*a", "Atc"], badge: "M14 2L5 14h6l-1 8 9-12h-6z" },
	thinker: {
		hue: 225,
		scene: ["5645", "6556", "4654", "5465"],
		badge: "M9 17q0-2-2-4a6 6 0 1 1 10 0q-2 2-2 4zM10 21h4",
	},
	oldschool: {
		hue: 100,
		scene: ["123412", "234123", "341234", "412341", "123412", "234123"],
		badge: "M6 11h12v9H6zM8 11V8a4 4 0 0 1 8 0v3",
	},
	heart: { hue: 340 },
	ring: { hue: 50 },
	hourglass: { hue: 180 },
	windows: { hue: 270 },
	steps: { hue: 5 },
	pyramid: { hue: 32 },
	vault: { hue: 295 },
};

/** @param {string} name @param {Chosen} settings */
export function cover(name, settings) {
	const { hue = 260, scene, badge } = COVERS[name] ?? {};
	const mode = modes[modeOf(settings)];
	const board = scene ? picture(scene.join(""), scene[0].length, mode.art) : mode.picture(settings);
	const element = el("div", "game-cover", board, badge && glyph(badge));
	element.style.setProperty("--hue", String(hue));
	return element;
}
