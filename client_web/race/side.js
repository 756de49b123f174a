// One player's part of a race: their name and score, their goals and board, and what is said on it.

import { formatNumber, t } from "../lang/text.js";
import { modes } from "../modes/index.js";
import { leftToDo } from "../session/room.js";
import { el, setText } from "../ui/dom.js";
import { nameplate } from "../ui/player/nameplate.js";
import { createBoard } from "./board/view.js";
import { createGoals } from "./goals/view.js";
import { isScarce, movesLeft, movesText, nameOf } from "./wording.js";

/** @param {Room} room @param {number} seat @param {Clock} clock @param {() => void} wake */
export function createSide({ players, settings, seat: mine, solo }, seat, clock, wake) {
	const player = /** @type {Player} */ (players[seat]);
	/** A mode that is newer than this page can still be watched. @type {Partial<Mode>} */
	const mode = modes[settings.mode] ?? {};
	const board = createBoard(player.board ?? "", settings, clock, seat === mine, mode.art, wake);
	const panel = mode.panel?.(board);
	board.element.ariaLabel = t("race.board", { name: nameOf(player) });
	const score = el("div", "score");
	const lane = el("div", "lane");
	const away = el("div", { className: "offline", hidden: true }, t("race.offline"));
	const over = el("div", "over");
	const note = seat === mine && el("div", { className: "trouble", role: "status" });
	const moves = !solo && movesLeft(settings, 0) < Infinity && el("div", "moves");
	const goals =
		settings.goals && createGoals(settings.goals, settings, board, clock, seat === mine);
	const standing = el("div", "standing night", nameplate(player, seat === mine), score, moves);
	const frame = el("div", "frame", panel?.element, board.element, over, away, note);
	const element = el("section", "side", standing, goals?.element, frame);
	element.classList.toggle("counted", Boolean(moves));
	element.dataset.seat = String(seat);

	/** Jumps to a player's board and goals, with no motion. @param {Player} now */
	function show(now) {
		if (now.board) board.show(now.board, 0, now.ice);
		goals?.show(now);
	}

	/** @param {Moved} moved @param {Player} now as it leaves them */
	function play(moved, now) {
		const takings = board.play(moved);
		goals?.play(moved, takings, movesText(settings, now.moves));
		if (isScarce(settings, now) && (solo || goals)) board.sound("scarce");
	}

	/** @param {Player} now @param {number} share of the way to the finish @param {boolean} leading */
	function update(now, share, leading) {
		setText(score, formatNumber(now.score));
		lane.style.scale = `${Math.min(1, Math.max(0.01, share))} 1`;
		element.classList.toggle("leading", leading);
		element.classList.toggle("scarce", isScarce(settings, now));
		if (moves) setText(moves, movesText(settings, now.moves));
		const met = Boolean(now.goals) && !leftToDo(now);
		const finished = now.run !== undefined && now.moves >= now.run.moves;
		const reason = t((movesLeft(settings, now.moves) && mode.over) || "race.over");
		const ending = finished ? t("race.finished", { score: now.score }) : reason;
		setText(over, met ? t("goals.met") : ending);
		over.classList.toggle("met", met);
		over.hidden = !now.over && !finished;
		// A player's own panel follows their input, which may be ahead of the server.
		if (seat !== mine) panel?.update(now);
	}

	/** @type {Side["tell"]} */
	function tell(words) {
		if (note) setText(note, words);
	}

	return { element, frame, lane, away, board, panel, goals, show, play, update, tell };
}
