// How a game that was played alone ended: a level's stars, or a score and its place in the day.

import { formatNumber, t } from "../../../lang/text.js";
import { leftText } from "../../../race/goals/wording.js";
import { dailyRecord } from "../../../session/progress.js";
import { paintGoal } from "../../../ui/art/goals.js";
import { button, el, fill, headline, link, setText } from "../../../ui/dom.js";
import { icon } from "../../../ui/icons.js";
import { levelName, loadLevels, mapHash, starRow } from "../../../ui/levels/levels.js";
import { dailyFigures } from "../../../ui/player/figures.js";
import { holdBack } from "../presses.js";
import { shower } from "../result/card.js";
import { passingOn } from "../result/next.js";

const GOAL_PIXELS = Math.ceil(44 * devicePixelRatio);

/** @param {Room} room @param {Result} result @param {Session} session
 * @param {HTMLElement} highlights */
export function createSoloResult(room, result, session, highlights) {
	const { daily, journey, seat, settings } = room;
	const player = /** @type {Player} */ (room.players[seat ?? 0]);
	const score = result.scores[seat ?? 0];
	const won = !daily && result.winner !== null;
	const [note, figures] = [el("p", { className: "solo-note", role: "status" }), el("div")];
	const actions = el("div", "row solo-actions");
	const controls = el("div", "part", actions, passingOn(room, result, session));
	/** What the server had said before this game was counted. */
	const stale = session.state.progress;
	const outcome = el(
		"div",
		"part",
		(journey || daily) &&
			el("p", "solo-title", journey ? levelName(journey) : `${t("daily.title")} · ${daily}`),
		headline(t(verdict(room, result, player))),
		journey && won ? starRow(result.stars ?? 0) : !won && leftOver(player, settings),
		settings.goals
			? won && el("p", "reason", t("alone.tally", { moves: player.moves, points: score }))
			: el("strong", "score", formatNumber(score)),
		note,
	);

	/** @param {string} look */
	const retry = (look) => button(t("result.again"), () => session.act(again(room, result)), look);

	/** @param {Level[]} levels */
	function offerNext(levels) {
		const index = levels.findIndex(({ id }) => id === journey);
		const [level, next] = index < 0 ? [] : levels.slice(index);
		const stars = result.stars ?? 0;
		const moves = level?.stars[stars - 1];
		if (moves) setText(note, t("alone.better", { stars: stars + 1, moves }));
		const onward = next
			? button(
					[t("alone.next"), icon("next")],
					() => session.act({ type: "create", journey: next.id }),
					"primary",
				)
			: link(t("levels.map"), mapHash(journey ?? ""), "primary");
		actions.append(onward);
	}

	if (seat !== null) {
		const ranking = daily && link([icon("cup"), t("alone.ranking")], `#daily=${daily}`);
		fill(actions, ranking, retry(journey && won ? "" : "primary"));
		if (journey && won) loadLevels().then(offerNext);
	}
	holdBack(controls);
	const details = el("div", "part", !settings.goals && highlights, daily && figures, controls);
	const mood = won ? "won" : settings.goals ? "lost" : "neutral";

	return {
		element: el("section", `card night result alone ${mood}`, won && shower(), outcome, details),

		/** @param {State} state */
		update({ progress }) {
			if (!daily || seat === null || !progress || progress === stale) return;
			fill(figures, dailyFigures(dailyRecord(progress, session.now())));
			setText(note, player.moves ? standing(progress, daily, score) : t("alone.uncounted"));
		},
	};
}

/** @param {Room} room @param {Result} result @param {Player} player @returns {TextKey} */
function verdict({ daily, seat, settings }, { winner, reason }, { moves }) {
	if (!daily && winner !== null) return "goals.met";
	if (!settings.goals) return seat === null ? "solo.ended" : "alone.score";
	if (reason !== "over") return "solo.ended";
	return moves >= settings.moves ? "alone.spent" : "race.over";
}

/** The request for another try. @param {Room} room @param {Result} result @returns {Client.Create} */
function again({ journey, daily, settings, seed_chosen }, { seed }) {
	if (journey) return { type: "create", journey };
	if (daily) return { type: "create", solo: true, daily: true };
	return { type: "create", solo: true, settings, seed: seed_chosen ? seed : null };
}

/** The goals that were not met. @param {Player} player @param {Settings} settings */
function leftOver({ goals }, { level }) {
	const left = Object.entries(goals ?? {}).filter(([, count]) => count);
	const counters = left.map(([goal, count]) => {
		const picture = paintGoal(goal, GOAL_PIXELS, level?.join(""));
		return el(
			"span",
			{ role: "img", ariaLabel: leftText(goal, count) },
			picture,
			formatNumber(count),
		);
	});
	return (
		left.length > 0 && el("div", "solo-left", el("small", "muted", t("alone.left")), ...counters)
	);
}

/** @param {Server.Progress} progress @param {string} day @param {number} score */
function standing({ daily, yesterday, best }, day, score) {
	const { place, players = 0, first } = [daily, yesterday].find((each) => each?.day === day) ?? {};
	const key = first === score ? "alone.place" : "alone.place.first";
	const ranked = place && t(key, { place, players, score: first ?? 0 });
	return [score > 0 && score === best && t("daily.record"), ranked].filter(Boolean).join(" ");
}
