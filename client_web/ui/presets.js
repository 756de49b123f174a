// The presets, and the choice of a mode or a bot.

import { t, tOr } from "../lang/text.js";
import { button, el } from "./dom.js";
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

/** @param {Chosen} settings */
export const modeOf = ({ mode = "swap" }) => mode;

/** What the player last played without an invitation. A newcomer's needs nobody else to be online.
 * @returns {UsualGame} */
export function usualGame() {
	const { usual } = preferences;
	if (usual?.entrance?.type === "queue" || usual?.entrance?.type === "create") return usual;
	const mode = tOr(`mode.${preferences.mode}`) ? modeOf(preferences) : "swap";
	const game = mode === "swap" ? "classic" : mode;
	return { game, entrance: { type: "create", settings: { mode }, opponent: BOTS[0] } };
}

/** @param {string} mode */
export const modeName = (mode) => tOr(`mode.${mode}`, mode);
/** @param {string} name */
export const presetName = (name) => tOr(`preset.${name}`, modeName(name));

/** @param {Chosen} settings */
export function summary(settings) {
	const { mode = "", seconds, moves = ENDLESS, kinds } = settings;
	const traits = [
		modeName(mode),
		seconds && t("trait.seconds", { seconds }),
		moves < ENDLESS && t("trait.moves", { moves }),
		kinds && t("trait.kinds", { kinds }),
		...Object.entries(settings).map(([name, value]) => tOr(`trait.${name}.${value}`)),
	];
	return traits.filter(Boolean).join(" · ");
}

/** @param {string[]} names @param {string} picked @param {(mode: string) => void} pick */
export function modePicker(names, picked, pick) {
	const buttons = names.map((name) => {
		const choice = button(modeName(name), () => {
			for (const other of buttons) other.ariaPressed = String(other === choice);
			pick(name);
		});
		choice.ariaPressed = String(name === picked);
		return choice;
	});
	return el("div", "picker row", ...buttons);
}

/** @param {(opponent: string) => void} play */
export function botButtons(play) {
	const bots = BOTS.map((bot) => button(tOr(`bot.${bot}`), () => play(bot)));
	return el("fieldset", "field", el("legend", {}, t("lobby.bot")), el("div", "row", ...bots));
}
