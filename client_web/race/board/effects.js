// Chooses the effects and sounds that go with a step.

import { formatNumber, t } from "../../lang/text.js";
import { describe, hitsToGo, isObstacle, KEY, place } from "../../ui/art/gems.js";

/** The pitch of each step of a chain: a pentatonic scale. */
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16];

/** @param {string[]} cells as the step begins @param {Step} step @param {number} chain its number
 * @param {number} width @param {number} start */
export function stepEffects(cells, step, chain, width, start) {
	const { swapped, cleared = [], fired = [], made = [], cracked = [], thawed = [], points } = step;
	/** @type {Effect[]} */
	const effects = [];
	/** @type {Set<BoardSound>} */
	const sounds = new Set();
	const at = (/** @type {number} */ cell) => place(cell, width);

	/** @param {Exclude<Effect["kind"], "deny" | "dust">} kind @param {number} cell @param {Partial<Effect>} [more] */
	function add(kind, cell, more) {
		effects.push({ kind, start, gem: cells[cell], ...at(cell), ...more });
		if (kind !== "label") sounds.add(kind);
	}
	/** @param {number} colour */
	const clearedOf = (colour) =>
		cleared.filter((cell) => describe(cells[cell]).colour === colour).map(at);

	for (const cell of thawed) add("thaw", cell);
	for (const [cell] of cracked) add("knock", cell);
	for (const cell of cleared) {
		if (cells[cell] === KEY) add("unlock", cell);
		else add(isObstacle(cells[cell]) ? "crack" : "burst", cell);
		if (hitsToGo(cells[cell])) add("knock", cell);
	}

	const pair = swapped?.map((cell) => describe(cells[cell])) ?? [];
	const count = (/** @type {string} */ kind) => pair.filter((gem) => gem.kind === kind).length;
	const combo = swapped && (count("rainbow") || !count("plain")) ? swapped : null;
	if (combo) {
		const [a, b] = combo;
		if (count("rainbow") === 2) {
			add("rays", b, { targets: cleared.map(at) });
			add("blast", b, { size: width });
		} else if (count("rainbow")) {
			const targets = clearedOf(pair[0].colour || pair[1].colour);
			add("rays", pair[0].colour ? b : a, { targets });
		} else if (count("bomb") === 2) add("blast", b, { size: 3.4 });
		else
			for (const upright of [false, true]) add("beam", b, { upright, size: 1 + 2 * count("bomb") });
	}

	for (const [cell, gem] of fired) {
		const { kind } = describe(gem);
		if (combo?.includes(cell)) continue;
		if (kind === "bomb") add("blast", cell, { size: 2 });
		else if (kind === "rainbow") {
			// A step does not name the rainbow's colour, but that is the one most cleared.
			const colours = [1, 2, 3, 4, 5, 6, 7, 8].map(clearedOf);
			add("rays", cell, { targets: colours.sort((a, b) => b.length - a.length)[0] });
		} else add("beam", cell, { upright: kind === "column" });
	}

	for (const [cell, gem] of made) add("made", cell, { gem });

	if (points && cleared.length) {
		const spots = cleared.map(at);
		const x = spots.reduce((sum, spot) => sum + spot.x, 0) / spots.length;
		const y = spots.reduce((sum, spot) => sum + spot.y, 0) / spots.length;
		const text = `+${formatNumber(points)}${chain > 1 && cells[cleared[0]] !== KEY ? ` ×${chain}` : ""}`;
		add("label", cleared[0], { x, y, text, size: Math.min(0.9, 0.5 + points / 900) });
	}

	const pitch = SCALE[Math.min(chain, SCALE.length) - 1];
	return { effects, cues: [...sounds].map((name) => ({ start, name, pitch })) };
}

/** @param {string[]} cells before the stones hit @param {number[]} hit @param {number} width
 * @param {number} start @returns {Extras} */
export function landingEffects(cells, hit, width, start) {
	return {
		effects: hit.map((cell) => ({ kind: "dust", start, gem: cells[cell], ...place(cell, width) })),
		cues: [],
	};
}

/** @param {Settings} settings @param {number} start @returns {Extras} */
export function shuffleEffects({ width, height }, start) {
	const [x, y, text] = [(width - 1) / 2, height / 2, t("board.shuffled")];
	return {
		effects: [{ kind: "label", start, gem: "*", x, y, text, size: width / 8 }],
		cues: [{ start, name: "shuffle" }],
	};
}
