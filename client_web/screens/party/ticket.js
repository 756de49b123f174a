// The card of someone who is in the party: who they are, where they stand, and what comes next.

import { formatNumber, t } from "../../lang/text.js";
import { isFight } from "../../session/room.js";
import { el, fill, headline, setText } from "../../ui/dom.js";
import { createLadder } from "../../ui/party/ranking/ladder.js";
import { podium } from "../../ui/party/ranking/podium.js";
import { avatar } from "../../ui/player/avatar.js";
import { nameText } from "../../ui/player/names.js";
import { createChoices } from "./choices.js";
import { createCountdown } from "./countdown.js";
import { gameOf } from "./door.js";
import { lastResult, outlookOf, remark } from "./outlook.js";

/** As many as `event` names. */
const LEADERS = 5;

/** @param {App} app @param {Usher} usher */
export function createTicket(app, usher) {
	const title = headline("");
	const [line, crowd, note] = ["muted", "ticket-crowd", "ticket-note"].map((name) => el("p", name));
	const [who, last, board] = ["ticket-who", "ticket-last", "part"].map((name) => el("div", name));
	const countdown = createCountdown(app);
	const ladder = createLadder([LEADERS]);
	const choices = createChoices(app, usher);
	const news = el("div", { className: "ticket-news", role: "status" }, title, last, note);
	const element = el(
		"section",
		"card night ticket ticket-wide",
		el("div", "part", who, news, el("div", "ticket-next", line, countdown.element)),
		el("div", "part", board, crowd, choices.element),
	);
	/** @type {Map<Element, string>} */
	const builtFrom = new Map();

	/** A part is rebuilt only when its facts change, so it is neither animated nor read out twice.
	 * @param {Element} part @param {unknown} facts @param {() => Child[]} build */
	function refresh(part, facts, build) {
		const key = JSON.stringify(facts);
		if (builtFrom.get(part) !== key) fill(part, ...build());
		builtFrom.set(part, key);
	}

	/** @param {Server.Standing[]} leaders @param {Server.Standing} you */
	function showLadder(leaders, you) {
		refresh(board, "ladder", () => [ladder.element]);
		ladder.show(leaders);
		for (const [index, rung] of [...ladder.element.children].entries()) {
			rung.ariaCurrent = String(leaders[index].player === you.player);
		}
	}

	return {
		element,

		/** @param {Server.Event} event @param {Server.Standing} you */
		update(event, you) {
			const { leaders, stage } = event;
			const outlook = outlookOf(event, you);
			const ranked = leaders.length > 0 && you.place > 0;
			const match = stage === "ended" ? null : event.last;
			element.dataset.stage = stage;
			element.classList.toggle("ticket-ranked", ranked);
			setText(title, outlook.title);
			setText(line, outlook.line);
			setText(note, remark(event, you));
			setText(crowd, t("ranking.players", { count: event.players }));
			countdown.set(outlook.until ?? null);
			refresh(who, [you.name, ranked && [you.place, you.points]], () => portrait(you, ranked));
			refresh(last, match, () => (match ? resultLine(match, you, event.settings) : []));
			if (!leaders.length) refresh(board, "game", () => [gameOf(event)]);
			else if (stage === "ended") refresh(board, leaders, () => [podium(leaders)]);
			else showLadder(leaders, you);
			choices.update(event, you);
		},
	};
}

/** @param {Server.Standing} you @param {boolean} ranked */
function portrait({ player, name, place, points }, ranked) {
	/** @param {TextKey} key @param {number} value */
	const figure = (key, value) =>
		ranked &&
		el("p", "ticket-figure", el("span", {}, t(key)), el("strong", {}, formatNumber(value)));
	return [
		figure("ticket.place", place),
		el("div", "ticket-face", avatar(player), nameText(name)),
		figure("ticket.points", points),
	];
}

/** Points seldom decide a fight, so they are left out of its result.
 * @param {Server.Match} match @param {Server.Standing} you @param {Settings} settings */
function resultLine(match, { player }, settings) {
	const [words, mood] = lastResult(match, player);
	const seat = match.players.indexOf(player);
	const scores = match.reason !== "forfeit" && !isFight(settings) && match.scores;
	const tally = scores && [scores[seat], scores[1 - seat]].map(formatNumber).join(" : ");
	return [el("span", mood, words), tally && el("strong", {}, tally)];
}
