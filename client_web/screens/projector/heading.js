// What is happening now, and the time until the next thing.

import { t } from "../../lang/text.js";
import { el, setText } from "../../ui/dom.js";
import { partyGist, partyTitle, roundName } from "../../ui/party/ranking/wording.js";

const URGENT_SECONDS = 5;
const DAY_SECONDS = 86_400;
/** In a round, the match on show has the clock. @type {Server.Event["stage"][]} */
const TIMED = ["lobby", "break", "arena"];

export function createHeading() {
	const title = el("h1", { dir: "auto", ariaLive: "polite" }, t("connecting"));
	const about = el("p", "muted");
	const clock = el("div", { className: "show-clock", role: "timer", hidden: true });

	/** @param {Show} show @param {number} now by the server's clock */
	function update({ event }, now) {
		const [main, lesser] = words(event);
		setText(title, main);
		setText(about, lesser);
		clock.hidden = !event.next_at || !TIMED.includes(event.stage);
		const seconds = Math.max(0, Math.ceil(((event.next_at ?? 0) - now) / 1000));
		setText(clock, seconds < DAY_SECONDS ? timeLeft(seconds) : date(event.next_at ?? 0));
		clock.classList.toggle("show-soon", seconds <= URGENT_SECONDS);
	}

	return { element: el("header", "show-heading", el("div", {}, title, about), clock), update };
}

/** @param {Server.Event} event @returns {[string, string]} */
function words(event) {
	const { stage, round, rounds, paused } = event;
	const [title, players] = [partyTitle(event), t("ranking.players", { count: event.players })];
	switch (stage) {
		case "round":
		case "final":
			return [roundName(event, round), `${title} · ${players}`];
		case "break": {
			const next = t("projector.next", { round: roundName(event, round + 1) });
			const more = round < (rounds ?? 0) + Number(event.final);
			if (paused) return [t("projector.paused"), more ? next : title];
			return [t("ranking.title"), event.next_at ? (more ? next : title) : t("projector.deserted")];
		}
		case "closing":
			return [t("projector.closing"), title];
		case "arena":
			return [title, paused ? t("projector.paused") : players];
		default:
			return [title, `${partyGist(event)} · ${players}`];
	}
}

/** @param {number} seconds */
function timeLeft(seconds) {
	const digits = new Date(1000 * seconds).toISOString().slice(11, 19);
	return digits.replace(/^(00:)?0?/, "");
}

/** @param {number} time */
const date = (time) =>
	new Date(time).toLocaleDateString(document.documentElement.lang, {
		month: "short",
		day: "numeric",
	});
