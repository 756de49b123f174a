// How to play: each mode in a few lines, and a picture of how each special is made.

import { t, tOr } from "../../lang/text.js";
import { modes } from "../../modes/index.js";
import { paintGem } from "../../ui/art/sprites.js";
import { openDialog } from "../../ui/dialog.js";
import { el } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { modeName } from "../../ui/presets.js";

const GEM_PIXELS = 40;
/** Each special, and the rows of gems that make it. */
const SPECIALS = /** @type {const} */ ([
	["row", "a", ["1111"]],
	["column", "E", ["5", "5", "5", "5"]],
	["bomb", "v", ["444", "4", "4"]],
	["rainbow", "*", ["33333"]],
]);

/** @param {string} gem */
const picture = (gem) => paintGem(gem, Math.ceil(GEM_PIXELS * devicePixelRatio));

/** @param {[string, Mode]} entry */
function modeLesson([name, mode]) {
	const words = el(
		"div",
		{},
		el("strong", {}, modeName(name)),
		el("p", {}, tOr(`help.${name}`, t(mode.advice))),
	);
	const board = el(
		"div",
		{ className: "sample", ariaHidden: "true" },
		mode.picture({ mode: name }),
	);
	return el("div", "lesson mode night", board, words, el("p", "muted", tOr(`keys.${name}`)));
}

function helpContent() {
	const specials = SPECIALS.map(([kind, gem, rows]) => {
		const recipe = el(
			"div",
			"recipe",
			...rows.map((row) => el("div", {}, ...[...row].map(picture))),
		);
		const figure = el(
			"div",
			{ className: "figure", ariaHidden: "true" },
			recipe,
			icon("next"),
			picture(gem),
		);
		const words = el("p", {}, el("strong", {}, t(`special.${kind}`)), t(`help.${kind}`));
		return el("div", "lesson night", figure, words);
	});
	return el(
		"div",
		"help",
		el("p", {}, t("help.race")),
		...Object.entries(modes).map(modeLesson),
		el("h3", {}, t("help.fights")),
		el("p", {}, t("help.knockout")),
		el("p", {}, t("help.garbage")),
		el("p", {}, t("help.handicap")),
		el("h3", {}, t("setting.specials")),
		el("div", "help-specials", ...specials),
		el("p", {}, t("help.combo")),
	);
}

export const openHelp = () => openDialog(t("help.title"), helpContent());
