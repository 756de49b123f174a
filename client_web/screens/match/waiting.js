// A room before its start: who is seated, the invitation, and the Ready button.

import { t } from "../../lang/text.js";
import { modes } from "../../modes/index.js";
import { goal, seedNote } from "../../race/wording.js";
import { me, seatOrder } from "../../session/room.js";
import { gemRow } from "../../ui/art/banner.js";
import { button, el, headline } from "../../ui/dom.js";
import { nameplate } from "../../ui/player/nameplate.js";
import { botButtons, summary } from "../../ui/presets.js";
import { addressOf, LOOPBACK, shareRow } from "../../ui/share.js";

/** @param {Room} room @param {App} app */
export function waitingCard(room, { session: { send, state }, openHelp }) {
	const { away, welcome } = state;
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
			button(t("help.title"), openHelp, "small"),
			idler &&
				room.creator === welcome?.player &&
				button(t("waiting.kick"), () => send({ type: "kick" }), "small"),
		),
	);
	if (!inviting) return el("section", "card waiting", seats, notes);
	seats.append(notes);
	// A chosen seed is secret, so a bot's room could not have it.
	const bots = player && !room.seed_chosen && botButtons(bot);
	return el(
		"section",
		"card waiting",
		seats,
		el("div", "part", invitation(room.room, welcome?.lan), bots),
	);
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
