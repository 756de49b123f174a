// What is said of the followed player's next move, and the better move on their board.

import { formatNumber, t, tOr } from "../../lang/text.js";
import { modes } from "../../modes/index.js";
import { verdict } from "../../race/wording.js";
import { isFight } from "../../session/room.js";
import { EMPTY, place } from "../../ui/art/gems.js";
import { button, el, fill } from "../../ui/dom.js";
import { createSeats } from "./seats.js";

/** Why the best move was better. @param {Judgement} judged @param {Settings} settings */
export function reason({ why }, { handicap }) {
	if (!why) return t("analysis.best");
	// The analysis counts stones before the handicap, so its numbers are not those that were thrown.
	if (why.kind === "attack" && handicap) return t("why.harder");
	const key = /** @type {TextKey} */ (`why.${why.kind}`);
	return tOr(key) ? t(key, { best: why.best ?? 0, own: why.own ?? 0 }) : t("analysis.better");
}

/** @param {number} cell @param {number} width @returns {Effect} */
function star(cell, width) {
	const { x, y } = place(cell, width);
	return { kind: "label", start: 0, gem: "3", x, y: y + 0.5, size: 0.75, text: "★" };
}

/** @param {Playback} playback @param {RaceView["sides"]} sides @param {() => void} share */
export function createCoach(playback, sides, share) {
	const { state, rooms, last } = playback;
	const fight = isFight(last.settings);
	const seats = createSeats(last, playback.follow);
	const remark = el("div", { className: "remark night", role: "status" });
	/** @type {Analysis | "loading" | { retry(): void } | undefined} */
	let known;
	const analysis = () => (typeof known === "object" && "moves" in known ? known : undefined);

	/** @param {string} main @param {string} [detail] @param {Child} [aside] */
	function say(main, detail, aside) {
		const words = el("p", {}, el("strong", {}, main), detail && el("small", "muted", detail));
		fill(remark, words, aside);
	}

	/** @param {Judgement} judged */
	function judge(judged) {
		const { seat, n, move, best, points, accuracy, why } = judged;
		const grade = !why ? "best" : analysis()?.players[seat].misses.includes(n) ? "miss" : "fair";
		const badge = el("span", `grade ${grade}`, `${accuracy}%`);
		badge.title = t("analysis.accuracy", { accuracy });
		const { attack = 0 } = playback.moves.find((each) => each.seat === seat && each.n === n) ?? {};
		const outcome = { number: n + 1, points, attack };
		const played = t(fight ? "analysis.attacked" : "analysis.played", outcome);
		say(reason(judged, last.settings), played, badge);
		if (state.stepping) return;
		const { players, settings } = rooms[state.shown];
		const player = /** @type {Player} */ (players[seat]);
		const cells = (/** @type {Move} */ each) =>
			modes[settings.mode]?.hinted(each, player, settings) ?? [];
		const hint = why ? cells(best) : [];
		// With no gem in it, a gold cell is hard to tell from a white one.
		const captions = hint
			.filter((cell) => player.board?.[cell] === EMPTY)
			.map((cell) => star(cell, settings.width));
		sides[seat].board.mark({ lit: cells(move), hint, captions, shadow: [] });
	}

	function conclude() {
		const form = analysis()?.players[state.seat];
		const pace = form && t("analysis.pace", { pace: form.moves_per_minute });
		const offer = button(t(fight ? "share.send" : "replay.challenge"), share, "small");
		say(verdict(last, /** @type {Result} */ (last.result)), pace, offer);
	}

	/** While the match plays, the boards show the scores. A fight's hardly matter.
	 * @param {number} seat */
	function standing(seat) {
		const score = formatNumber(rooms[state.shown].players[seat]?.score ?? 0);
		const accuracy = analysis()?.players[seat]?.accuracy ?? null;
		return [
			!state.playing && !fight && score,
			accuracy !== null && t("analysis.accuracy", { accuracy }),
		]
			.filter(Boolean)
			.join(" · ");
	}

	function update() {
		seats.update(state.seat, [0, 1].map(standing));
		for (const { board } of sides) board.mark({ lit: [], hint: [], captions: [] });
		const judged = analysis()?.moves[state.stepping ? state.shown - 1 : playback.upcoming()];
		if (!last.result) say(t("replay.unfinished"), t("analysis.none"));
		else if (typeof known === "object" && "retry" in known) {
			say(t("analysis.failed"), "", button(t("load.retry"), known.retry, "small"));
		} else if (state.playing) say(t("analysis.advice"), fight ? t("analysis.graph") : "");
		else if (judged) judge(judged);
		else if (rooms[state.shown].result) conclude();
		else say(t(analysis() ? "analysis.done" : "analysis.loading"));
	}

	return {
		elements: [seats.element, remark],
		update,
		/** @param {typeof known} next */
		show(next) {
			known = next;
		},
	};
}
