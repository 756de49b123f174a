// Passing a finished match on: as a ghost to race, or as a replay.

import { formatNumber, t } from "../../../lang/text.js";
import { nameOf } from "../../../race/wording.js";
import { seatOrder } from "../../../session/room.js";
import { openDialog } from "../../../ui/dialog.js";
import { el, link } from "../../../ui/dom.js";
import { localName } from "../../../ui/player/names.js";
import { addressOf, ghostHash, shareRow } from "../../../ui/share.js";

/** It opens on the viewer's own board. @param {Room} room @param {string} [more] other fields */
export const replayHash = ({ room, seat }, more = "") =>
	`#replay=${room}${more}${seat === null ? "" : `&seat=${seat}`}`;

/** A fight has no ghost, so there is only its replay to pass on.
 * @param {Room} room @param {string} [lan] */
export function openReplayLink(room, lan) {
	const [first, second] = room.players.map(nameOf);
	const url = addressOf(replayHash(room), lan);
	const title = t("result.link");
	openDialog(title, shareRow(url, title, t("lobby.versus", { first, second })));
}

/** Offers the viewer's own run, or else the winner's.
 * @param {Room} room @param {Result} result @param {string} [lan] */
export function openChallenge(room, { winner, scores, reason }, lan) {
	const { room: code, seat, players, daily } = room;
	const runner = seat ?? winner ?? 0;
	const names = players.map((player) => localName(player?.name ?? ""));
	const [first, second] = players.map(nameOf);
	const run = { name: names[runner], score: scores[runner], moves: players[runner]?.moves ?? 0 };
	const feat = t(reason === "goal" && runner === winner ? "ghost.dare.goal" : "ghost.dare", run);
	const dare = `${daily ? `${t("daily.title")} ${daily}. ` : ""}${feat}`;
	const boast = room.solo
		? dare
		: `${t("lobby.versus", { first, second })} ${scores.map(formatNumber).join(" : ")}`;
	/** @param {TextKey} key @param {string} hash @param {string} text */
	const shared = (key, hash, text) =>
		el("div", "field", t(key), shareRow(addressOf(hash, lan), t(key), text));
	const ghosts = seatOrder(room).map((each) =>
		link(el("bdi", "name", names[each]), ghostHash(code, each), "small"),
	);
	openDialog(
		t("ghost.challenge"),
		el("p", {}, dare),
		shared("ghost.link", ghostHash(code, runner), dare),
		shared("result.link", replayHash(room), boast),
		el("fieldset", "field", el("legend", {}, t("ghost.race")), el("div", "row ghosts", ...ghosts)),
	);
}
