// The projector's buttons: a few small tools in a corner, and the one or two that come next.

import { t } from "../../../lang/text.js";
import { button, el, link } from "../../../ui/dom.js";
import { glyph, icon } from "../../../ui/icons.js";
import { menuButton } from "../../../ui/menu.js";
import { openControls } from "./controls.js";
import { editPlayer } from "./players.js";
import { playLink } from "./playing.js";

const CORNERS = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5";
const SLIDERS = "M4 7h16M4 17h16M9 4v6M15 14v6";

/** @param {App} app @param {Party} party */
export function createDesk(app, party) {
	const back = named(link(icon("back"), "#", "quiet square"), t("back"));
	const full = named(button(glyph(CORNERS), toggleFullScreen, "quiet square"), t("desk.full"));
	const controls = named(
		button(glyph(SLIDERS), () => openControls(app, party), "square"),
		t("desk.title"),
	);
	const menu = named(menuButton(), t("menu"));
	menu.replaceChildren(icon("menu"));
	menu.className = "button quiet square";
	controls.ariaHasPopup = "dialog";
	controls.hidden = true;
	full.hidden = !document.fullscreenEnabled;

	const start = button(t("desk.start"), () => party.command({ type: "start_event" }), "primary");
	const resume = button(
		t("desk.resume"),
		() => party.command({ type: "change_event", paused: false }),
		"primary",
	);
	const again = button(
		t("desk.again"),
		() => party.state.commands.length || party.command({ type: "repeat_event" }),
		"primary",
	);
	const [join, results] = [playLink(), link(t("desk.results"), "")];
	const cues = el(
		"div",
		{ className: "desk-cues", hidden: true },
		join,
		results,
		start,
		resume,
		again,
	);
	app.signal.addEventListener("abort", () => document.fullscreenElement && toggleFullScreen());

	return {
		tools: el("nav", "desk-tools", back, full, menu, controls),
		cues,
		/** @param {Server.Standing} player */
		edit: (player) => editPlayer(party, player),

		/** @param {Show} show @param {SceneName} scene */
		update({ event, hosting }, scene) {
			const { locked, you, paused, players, format } = event;
			controls.hidden = !hosting;
			start.hidden = !hosting || scene !== "lobby";
			start.disabled = !players && format === "rounds";
			resume.hidden = !hosting || !paused || !["break", "arena"].includes(event.stage);
			again.hidden = !hosting || scene !== "podium";
			results.hidden = scene !== "podium";
			results.hash = `#results=${event.event}`;
			join.hidden = scene !== "lobby" || Boolean(you) || (locked && !hosting);
			join.hash = `#party=${event.event}`;
			cues.hidden = [start, resume, again, results, join].every((cue) => cue.hidden);
		},
	};
}

/** @template {HTMLElement} Control @param {Control} control @param {string} name */
function named(control, name) {
	control.ariaLabel = control.title = name;
	return control;
}

function toggleFullScreen() {
	const { fullscreenElement, documentElement } = document;
	// A browser may refuse, and the show is none the worse.
	(fullscreenElement ? document.exitFullscreen() : documentElement.requestFullscreen()).catch(
		() => {},
	);
}
