// The presets and the bots, and a game in a few words.

import { t, tOr } from "../lang/text.js";
import { preferences } from "./preferences.js";

export const BOTS = ["easy", "medium", "hard"];
/** So many moves are as good as no limit. */
const ENDLESS = 5000;

/** @param {Loader} loader @returns {Promise<Record<string, Chosen>>} */
export const loadPresets = (loader) =>
	loader
		.fetch("levels/presets.json")
		.then((response) => response.json())
		.catch(() => ({}));

/** @returns {Promise<Schemas | null>} */
export const loadSchemas = () =>
	fetch("api/modes")
		.then((response) => (response.ok ? response.json() : null))
		.catch(() => null);

/** @param {Chosen} settings */
export const modeOf = ({ mode = "swap" }) => mode;

/** What the player last played without an invitation. A newcomer's needs nobody else to be online.
 * @returns {UsualGame} */
export function usualGame() {
	const { usual } = preferences;
	if (usual?.entrance?.type === "queue" || usual?.entrance?.type === "create") return usual;
	const mode = modeOf(tOr(`mode.${preferences.mode}`) ? preferences : {});
	const game = mode === modeOf({}) ? "classic" : mode;
	return { game, entrance: { type: "create", settings: { mode }, opponent: BOTS[0] } };
}

/** @param {string} mode */
export const modeName = (mode) => tOr(`mode.${mode}`, mode);
/** @param {string} name */
export const presetName = (name) => tOr(`preset.${name}`, modeName(name));

/** How a game is played, in one sentence. @param {Chosen} settings */
export const ruleOf = (settings) =>
	settings.garbage ? t("rule.garbage") : tOr(`advice.${modeOf(settings)}`);

/** @param {Chosen} settings */
export function summary(settings) {
	const { mode = "", seconds, moves = ENDLESS, kinds, handicap } = settings;
	const traits = [
		modeName(mode),
		seconds && t("trait.seconds", { seconds }),
		moves < ENDLESS && t("trait.moves", { moves }),
		kinds && t("trait.kinds", { kinds }),
		handicap && t("trait.handicap", { handicap }),
		...Object.entries(settings).map(([name, value]) => tOr(`trait.${name}.${value}`)),
	];
	return traits.filter(Boolean).join(" · ");
}
