// The analysis of a replay: each player's form, marks on the seek bar, and the better move.

import { t } from "../../lang/text.js";
import { modes } from "../../modes/index.js";
import { place } from "../../ui/art/gems.js";
import { button, el, setText } from "../../ui/dom.js";

/** @param {Analysis} analysis @param {Playback} playback @param {RaceView["sides"]} sides */
export function createAnalysis({ players, moves }, playback, sides) {
	const { state, rooms, length } = playback;
	const { settings } = rooms[0];
	const names = rooms[0].players.map((player) => player?.name ?? "");

	/** @param {Judgement} judged */
	function describe({ seat, points, seen, best_seen, accuracy, missed }) {
		const values = { name: names[seat], points, seen, best: best_seen };
		const verdict = t(accuracy === 100 ? "analysis.best" : "analysis.better", values);
		return `${verdict} ${missed ? t(`analysis.${missed}`) : ""} (${accuracy}%)`;
	}

	const marks = moves.flatMap((judged, index) => {
		if (!judged.missed) return [];
		const mark = button(judged.missed === "combo" ? "★" : "◆", () => playback.stopAt(index));
		mark.className = `mark seat-${judged.seat}`;
		mark.title = mark.ariaLabel = describe(judged);
		mark.style.left = `${(100 * judged.t) / length}%`;
		return mark;
	});
	const forms = players.map(({ accuracy, moves_per_minute: pace }, seat) => {
		const form = accuracy === null ? "–" : t("analysis.form", { accuracy, pace });
		return el("div", `seat-${seat}`, el("bdi", "name", names[seat]), form);
	});
	const remark = el("p", { className: "remark", role: "status" });
	/** The playback's position when the boards were last marked. */
	let marked = "";

	/** Shows the move that comes next, on the board as it was then. @param {Judgement} judged */
	function markBoard({ seat, move, best, best_seen }) {
		const player = /** @type {Player} */ (rooms[state.shown].players[seat]);
		const [lit, hint] = [move, best].map((each) =>
			modes[settings.mode].hinted(each, player, settings),
		);
		const { x, y } = place(Math.min(...hint), settings.width);
		/** @type {Effect} */
		const caption = {
			kind: "label",
			start: 0,
			gem: "",
			x,
			y: y - 0.2,
			size: 0.5,
			text: `+${best_seen}`,
		};
		for (const [n, { element }] of sides.entries()) element.classList.toggle("judged", n === seat);
		sides[seat].board.mark({ lit, hint, captions: [caption] });
	}

	return {
		element: el("div", "analysis", el("div", "row", ...forms), remark),
		marks: el("div", "marks", ...marks),
		draw() {
			const resting = !state.playing && !state.stepping;
			const position = `${state.jumps} ${state.playing} ${state.stepping}`;
			if (position === marked) return;
			marked = position;
			for (const { board, element } of sides) {
				board.mark({ lit: [], hint: [], captions: [] });
				if (!state.stepping) element.classList.remove("judged");
			}
			const next = resting ? moves[state.shown] : undefined;
			setText(remark, next ? describe(next) : t("analysis.advice"));
			if (next) markBoard(next);
		},
	};
}
