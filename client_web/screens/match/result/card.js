// How a match ended. The card is built once, so that nothing on it jumps or starts again.

import { formatNumber, t } from "../../../lang/text.js";
import { seedNote, seriesScore, verdict } from "../../../race/wording.js";
import { isFight, load } from "../../../session/room.js";
import { paintGem } from "../../../ui/art/sprites.js";
import { el, fill, headline } from "../../../ui/dom.js";
import { glyph } from "../../../ui/icons.js";
import { loadText } from "../../../ui/player/fights.js";
import { nameplate, ratingChange } from "../../../ui/player/nameplate.js";
import { faceoff } from "../faceoff.js";
import { createNextSteps, createWayBack } from "./next.js";
import { reasonOf } from "./reason.js";

const CROWN = "M4 19L2 7l6 5 4-8 4 8 6-5-2 12z";
const SHOWER = "3512*473615832";

/** @param {Room} room @param {Result} result @param {Session} session
 * @param {HTMLElement} highlights */
export function createResult(room, result, session, highlights) {
	const note = !room.warm_up && !room.event && seriesScore(room);
	const rating = el("span", "rating");
	const next = (room.event ? createWayBack : createNextSteps)(room, result, session);
	const mood = moodOf(room, result);
	const outcome = el(
		"div",
		"part",
		headline(verdict(room, result)),
		el("p", "reason", reasonOf(room, result)),
		faceoff(room, (shown) => total(room, result, shown)),
		(note || room.rated) && el("p", "tally", note && el("span", {}, note), rating),
	);
	const details = el(
		"div",
		"part",
		!room.event && highlights,
		room.seed_chosen && el("small", "muted", seedNote(room)),
		next.element,
	);

	return {
		element: el(
			"section",
			`card night result ${mood}`,
			mood === "won" && shower(),
			outcome,
			details,
		),

		/** @param {State} state */
		update(state) {
			next.update(state);
			const match = state.profile?.recent.find((each) => each.room === room.room);
			if (typeof match?.rating !== "number" || rating.textContent) return;
			fill(
				rating,
				t("result.rating", { rating: match.rating }),
				" ",
				ratingChange(match.change ?? 0),
			);
		},
	};
}

/** @param {Room} room @param {Result} result */
function moodOf({ seat }, { winner }) {
	if (seat === null || winner === null) return "neutral";
	return seat === winner ? "won" : "lost";
}

/** @param {Room} room @param {Result} result @param {number} seat */
function total(room, { winner, scores }, seat) {
	const plate = nameplate(/** @type {Player} */ (room.players[seat]), seat === room.seat);
	const points = scores[seat];
	const score = isFight(room.settings)
		? el(
				"div",
				"toll",
				el("strong", {}, loadText(room.settings, load(room, seat))),
				el("small", "muted", t("result.points", { points })),
			)
		: el("strong", "score", formatNumber(points));
	const won = seat === winner;
	return el("div", won ? "seat winner" : "seat", won && glyph(CROWN), plate, score);
}

/** Gems that rain down behind a win. */
export function shower() {
	const gems = [...SHOWER].map((gem, i) => {
		const picture = paintGem(gem, Math.ceil(32 * devicePixelRatio));
		picture.style.setProperty("--across", String(i / SHOWER.length));
		picture.style.setProperty("--lag", String(((i * 5) % SHOWER.length) / SHOWER.length));
		return picture;
	});
	return el("div", { className: "shower", ariaHidden: "true" }, ...gems);
}
