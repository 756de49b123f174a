// A room before its start: who is seated, the invitation, and the Ready button.

import { button, el, headline } from "../dom.js";
import { modes } from "../modes/index.js";
import { me, seatOrder } from "../state.js";
import { t } from "../text.js";
import { gemRow } from "./banner.js";
import { botButtons, summary } from "./presets.js";
import { goal, nameplate, seedNote } from "./race.js";
import { addressOf, LOOPBACK, shareRow } from "./share.js";
import { helpButton } from "./switches.js";

/** @param {Room} room @param {Visit} visit */
export function waitingCard(room, { send, away, lan, player: viewer }) {
	const { players, quick, settings } = room;
	const player = me(room);
	const full = players.every(Boolean);
	const mode = modes[settings.mode];
	const inviting = !full && !quick;
	const advice = !inviting && mode && t(mode.advice);
	/** @type {TextKey} */
	let title = quick ? "waiting.search" : "lobby.invite";
	if (full) title = "waiting.ready";
	if (!player) title = "waiting.players";

	const ready = button(t("match.ready"), () => send({ type: "ready" }), "primary");
	// It would start the match without someone who got ready and then lost their link.
	ready.disabled = players.some((other, seat) => other?.ready && away[seat]);
	const idler = players.some((other) => other && other !== player && !other.ready);
	const searching = quick && player && !full;
	const bot = (opponent = "medium") => send({ type: "create", opponent, settings });
	const seats = el(
		"div",
		"part",
		searching && gemRow("12345"),
		headline(t(title)),
		el("div", "row", ...seatOrder(room).map((seat) => seatCard(room, seat, away[seat]))),
		full && player && !player.ready && ready,
		searching && button(t("waiting.bot"), () => bot(), "primary late"),
	);
	const notes = el(
		"div",
		"part",
		el("p", "muted", el("strong", {}, `${goal(settings)} · ${summary(settings)}`), advice),
		room.seed_chosen && el("p", "warning", seedNote(room)),
		el(
			"div",
			"row",
			helpButton(),
			idler &&
				room.creator === viewer &&
				button(t("waiting.kick"), () => send({ type: "kick" }), "small"),
		),
	);
	if (!inviting) return el("section", "card waiting", seats, notes);
	seats.append(notes);
	// A chosen seed is secret, so a bot's room could not have it.
	const bots = player && !room.seed_chosen && botButtons(bot);
	return el("section", "card waiting", seats, el("div", "part", invitation(room.room, lan), bots));
}

/** @param {Room} room @param {number} seat @param {boolean} away */
function seatCard(room, seat, away) {
	const player = room.players[seat];
	if (!player) return el("div", "seat vacant muted", t("seat.free"));
	const state = away ? "away" : player.ready ? "ready" : "unready";
	const status = (away || room.players.every(Boolean)) && el("span", state, t(`seat.${state}`));
	return el("div", "seat", nameplate(player, seat === room.seat), status);
}

/** @param {string} code @param {string} [lan] */
function invitation(code, lan) {
	const url = addressOf(`#join=${code}`, lan);
	const qr = el("img", { src: `api/qr?text=${encodeURIComponent(url)}`, alt: t("waiting.qr") });
	const advice = t(LOOPBACK && !lan ? "waiting.local" : "waiting.share");
	return el(
		"div",
		"part invitation",
		qr,
		el("div", {}, el("div", "code", code), el("p", "muted", advice)),
		shareRow(url, t("waiting.link"), t("name.invited")),
	);
}
