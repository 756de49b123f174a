// Two boards with their scores and the clock. It needs only messages and a time, not a connection.

import { formatNumber, t } from "../lang/text.js";
import { modes } from "../modes/index.js";
import { leader, seatOrder } from "../session/room.js";
import { el, setText } from "../ui/dom.js";
import { nameplate } from "../ui/player/nameplate.js";
import { createBoard } from "./board/view.js";
import { goal, nameOf, seriesScore } from "./wording.js";

const GO_MS = 600;
/** The most moves that a match may allow, which stands for no limit. */
const UNLIMITED = 5000;
export const LAST_SECONDS = 10;

/** @param {Room} room one that has started @param {Clock} clock */
export function createRace(room, clock) {
	const { settings } = room;
	const sides = room.players.map((_, seat) => createSide(room, seat, clock));
	const time = el("div", { className: "time", role: "timer" });
	const countdown = el("div", "countdown");
	const [near, far] = seatOrder(room).map((seat) => sides[seat]);
	near.element.classList.add("near");
	far.element.classList.add("far");
	const track = el("div", "track", far.lane, near.lane);
	const series = seriesScore(room) && el("div", "series");
	const middle = el("div", "clock", time, el("div", "muted", goal(settings)), series, countdown);
	const element = el("div", "race", track, near.element, middle, far.element);
	element.classList.toggle("seated", room.seat !== null);
	element.style.setProperty("--ratio", String(settings.width / settings.height));

	return {
		element,
		sides,

		/** @param {boolean[]} away for each seat */
		showAway(away) {
			for (const [seat, side] of sides.entries()) side.away.hidden = !away[seat];
		},

		/** @param {Room} next the room after `message` @param {Message} message */
		update(next, message) {
			room = next;
			if (message.type === "moved") sides[message.seat].board.play(message);
			if (series) setText(series, seriesScore(room));
			// With no target, the finish keeps ahead of the leader.
			const best = Math.max(...room.players.map((player) => player?.score ?? 0));
			const finish = settings.target || best * 1.1 + 500;
			room.players.forEach((player, seat) => {
				if (message.type === "room" && player?.board) sides[seat].board.show(player.board);
				if (player) sides[seat].update(player, finish, seat === leader(room));
			});
		},

		draw() {
			const now = clock();
			const running = room.phase === "playing";
			const left = Math.max(0, Math.ceil(settings.seconds - Math.max(0, now) / 1000));
			const minutes = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
			setText(time, running ? minutes : t("race.ended"));
			element.classList.toggle("urgent", running && now >= 0 && left <= LAST_SECONDS);
			const call = now < 0 ? String(Math.ceil(-now / 1000)) : t("race.go");
			setText(countdown, running && now < GO_MS ? call : "");
			for (const { board } of sides) board.draw();
		},

		stop() {
			for (const { board } of sides) board.stop();
		},
	};
}

/** @param {Room} room @param {number} seat @param {Clock} clock */
function createSide({ players, settings, seat: mine }, seat, clock) {
	const player = /** @type {Player} */ (players[seat]);
	/** A mode that is newer than this page can still be watched. @type {Partial<Mode>} */
	const mode = modes[settings.mode] ?? {};
	const board = createBoard(player.board ?? "", settings, clock, seat === mine, mode.art);
	const panel = mode.panel?.(board);
	board.element.ariaLabel = t("race.board", { name: nameOf(player) });
	const score = el("div", "score");
	const lane = el("div", "lane");
	const away = el("div", { className: "offline", hidden: true }, t("race.offline"));
	const over = el("div", "over");
	const moves = settings.moves < UNLIMITED && el("div", "moves");
	const standing = el("div", "standing", nameplate(player, seat === mine), score, moves);
	const frame = el("div", "frame", panel?.element, board.element, over, away);
	const element = el("section", "side", standing, frame);
	element.dataset.seat = String(seat);

	/** @param {Player} now @param {number} finish @param {boolean} leading */
	function update(now, finish, leading) {
		setText(score, formatNumber(now.score));
		lane.style.scale = `${Math.min(1, Math.max(0.01, now.score / finish))} 1`;
		element.classList.toggle("leading", leading);
		const count = settings.moves - now.moves;
		if (moves) setText(moves, t("race.moves", { count }));
		setText(over, t((count && mode.over) || "race.over"));
		over.hidden = !now.over;
		// A player's own panel follows their input, which may be ahead of the server.
		if (seat !== mine) panel?.update(now);
	}

	return { element, lane, away, board, panel, update };
}
