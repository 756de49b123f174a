// The party's game: any preset, or a level that the address brings from the level maker.

import { t, tOr } from "../../lang/text.js";
import { cover } from "../../race/covers/covers.js";
import { openDialog } from "../../ui/dialog.js";
import { button, el, fill, headline, tileLabel } from "../../ui/dom.js";
import { modeOf, presetName, ruleOf, summary } from "../../ui/presets.js";

/** It has a short clock and no target, so the whole room finishes together. */
const USUAL = "blitz";
const OWN = "own";

/** @param {URLSearchParams} address @param {Record<string, Chosen>} presets @param {() => void} changed */
export function createGamePicker(address, presets, changed) {
	const own = ownLevel(address.get("settings"));
	const games = own ? { [OWN]: own, ...presets } : presets;
	const asked = address.get("host") ?? "";
	let picked = Object.hasOwn(games, asked) ? asked : own ? OWN : USUAL;
	const shown = el("div", "host-game");

	/** @param {string} name */
	const title = (name) => (name === OWN ? t("host.own") : presetName(name));

	function show() {
		const settings = games[picked];
		const traits = summary({ ...settings, mode: modeOf(settings) });
		const words = [
			headline(title(picked)),
			el("p", {}, ruleOf(settings)),
			el("p", "muted", traits),
		];
		fill(shown, cover(picked, settings), el("div", {}, ...words));
	}

	function offer() {
		const tiles = Object.entries(games).map(([name, settings]) => {
			const pick = () => {
				picked = name;
				address.set("host", name);
				history.replaceState(null, "", `#${address}`);
				dialog.close();
				show();
				changed();
			};
			return button(tileLabel(cover(name, settings), title(name)), pick, "tile");
		});
		const dialog = openDialog(t("host.game"), el("div", "host-games", ...tiles));
		dialog.classList.add("host-wide");
	}

	const change = button(t("host.change"), offer);
	change.ariaHasPopup = "dialog";
	show();
	return {
		element: el("section", "card night", shown, change),
		settings: () => ({ ...games[picked], mode: modeOf(games[picked]) }),
	};
}

/** Only what is needed to draw it is checked here. The server judges the rest.
 * @param {string | null} text @returns {Chosen | null} */
function ownLevel(text) {
	try {
		const settings = JSON.parse(text ?? "");
		const { width = 0, height = 0, level = [] } = settings;
		const drawable = [width, height, level.length, level[0]?.length ?? 0].every(isSide);
		return drawable && tOr(`mode.${settings.mode}`) && cover(OWN, settings) ? settings : null;
	} catch {
		return null;
	}
}

/** No board is near this size. @param {unknown} cells */
const isSide = (cells) => typeof cells === "number" && cells <= 100;
