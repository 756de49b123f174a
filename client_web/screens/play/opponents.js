// The second step: the chosen game, and everyone whom it can be played with.

import { t, tOr } from "../../lang/text.js";
import { alwaysFights } from "../../modes/names.js";
import { cover } from "../../race/covers/covers.js";
import { button, el, headline, tileLabel } from "../../ui/dom.js";
import { glyph, icon } from "../../ui/icons.js";
import { avatar } from "../../ui/player/avatar.js";
import { prefer } from "../../ui/preferences.js";
import { BOTS, modeOf, presetName, ruleOf } from "../../ui/presets.js";
import { isPlain, partyTile } from "./games.js";
import { askHandicap } from "./handicap.js";

const GLOBE = "M12 3a9 9 0 1 0 .01 0M3 12h18M12 3q-7 9 0 18 7-9 0-18";
const SCALES = "M12 4v16M8 20h8M5 7h14M5 7l-3 7h6zM19 7l-3 7h6z";
const SCREEN = "M3 5h18v12H3zM12 5v12M8 21h8";

/** @param {App} app @param {string} game @param {Chosen} chosen */
export function opponents({ enter }, game, chosen) {
	const mode = modeOf(chosen);
	const settings = { ...chosen, mode };
	const plain = isPlain(chosen);
	/** A preset with goals is also the journey's level of that name. */
	const puzzle = !!chosen.goals;
	const alone = tileLabel(icon("star"), t("play.alone"), t("play.alone.about"));

	/** Home's main button repeats a game that needs no invitation. @param {UsualGame["entrance"]} entrance */
	function play(entrance) {
		prefer({ mode, usual: { game, entrance } });
		enter(entrance);
	}

	/** @param {"quick" | "friend" | "uneven" | "host"} name @param {Element} picture @param {() => void} go */
	function way(name, picture, go) {
		const main = name === (plain ? "quick" : "friend") && !puzzle;
		const label = tileLabel(picture, t(`play.${name}`), t(`play.${name}.about`));
		return button(label, go, `tile play-${name} ${main ? "primary" : ""}`);
	}

	/** @param {Chosen} [more] */
	const invite = (more) => enter({ type: "create", settings: { ...settings, ...more } });

	const bots = BOTS.map((opponent) => {
		const label = [avatar(`bot-${opponent}`), tOr(`bot.${opponent}`)];
		return button(label, () => play({ type: "create", settings, opponent }), "play-bot");
	});
	const rule = el(
		"div",
		{},
		headline(presetName(game)),
		el("p", {}, ruleOf(settings)),
		!plain && el("p", "muted", tOr(`about.${game}`)),
	);
	const ways = el(
		"div",
		"play-ways",
		puzzle && button(alone, () => enter({ type: "create", journey: game }), "tile primary"),
		plain && way("quick", glyph(GLOBE), () => play({ type: "queue", mode })),
		way("friend", icon("share"), () => invite()),
		alwaysFights(mode) && way("uneven", glyph(SCALES), () => askHandicap(invite)),
		el("fieldset", "field", el("legend", {}, t("lobby.bot")), el("div", "row", ...bots)),
		partyTile(`#host=${game}`),
		way("host", glyph(SCREEN), () => enter({ type: "create", settings, watch: true })),
	);
	return el("div", "play-whom", el("section", "card night", cover(game, chosen), rule), ways);
}
