// One player's part of a race: their name and score, their board, and what is said on it.

import { formatNumber, t } from "../lang/text.js";
import { modes } from "../modes/index.js";
import { el, setText } from "../ui/dom.js";
import { nameplate } from "../ui/player/nameplate.js";
import { createBoard } from "./board/view.js";
import { nameOf } from "./wording.js";

/** The most moves that a match may allow, which stands for no limit. */
const UNLIMITED = 5000;

/** @param {Room} room @param {number} seat @param {Clock} clock @param {() => void} wake */
export function createSide({ players, settings, seat: mine }, seat, clock, wake) {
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
	const moves = settings.moves < UNLIMITED && el("div", "moves");
	const standing = el("div", "standing night", nameplate(player, seat === mine), score, moves);
	const frame = el("div", "frame", panel?.element, board.element, over, away, note);
	const element = el("section", "side", standing, frame);
	element.classList.toggle("counted", Boolean(moves));
	element.dataset.seat = String(seat);

	/** @param {Player} now @param {number} finish @param {boolean} leading */
	function update(now, finish, leading) {
		setText(score, formatNumber(now.score));
		lane.style.scale = `${Math.min(1, Math.max(0.01, now.score / finish))} 1`;
		element.classList.toggle("leading", leading);
		const count = settings.moves - now.moves;
		if (moves) setText(moves, t("race.moves", { count }));
		const finished = now.run !== undefined && now.moves >= now.run.moves;
		const reason = t((count && mode.over) || "race.over");
		setText(over, finished ? t("race.finished", { score: now.score }) : reason);
		over.hidden = !now.over && !finished;
		// A player's own panel follows their input, which may be ahead of the server.
		if (seat !== mine) panel?.update(now);
	}

	/** @type {Side["tell"]} */
	function tell(words) {
		if (note) setText(note, words);
	}

	return { element, frame, lane, away, board, panel, update, tell };
}
