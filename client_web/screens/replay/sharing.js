// Passing a replay on, and racing the ghost of either player.

import { formatNumber, t } from "../../lang/text.js";
import { nameOf } from "../../race/wording.js";
import { isFight } from "../../session/room.js";
import { openDialog } from "../../ui/dialog.js";
import { button, el, fill, link } from "../../ui/dom.js";
import { glyph } from "../../ui/icons.js";
import { addressOf, ghostHash, shareRow } from "../../ui/share.js";
import { fileButton } from "./files.js";
import { createSeats } from "./seats.js";
import { isStoredHere } from "./source.js";

const DOWNLOAD = "M12 4v11M8 11l4 4 4-4M5 20h14";
const RACED_SECONDS = 300;

/** @param {App} app @param {Source} source @param {Room} room as it ended @param {number} seat */
export async function openSharing(app, { file }, room, seat) {
	const body = el("div", "part", el("p", "muted", t("replay.loading")));
	const download = link(
		[glyph(DOWNLOAD), t("replay.download")],
		`api/replays/${room.room}`,
		"small",
	);
	download.download = "";
	const files = el("div", "row", download, fileButton(app, "small"));
	const fight = isFight(room.settings);
	openDialog(t(fight ? "share.send" : "sharing.title"), body, files).classList.add("sharing");
	if (file) {
		download.href = URL.createObjectURL(new Blob([file.bytes ?? ""]));
		download.download = file.name;
		app.signal.addEventListener("abort", () => URL.revokeObjectURL(download.href));
	}
	if (!room.result) return fill(body, el("p", {}, t("sharing.unfinished")));
	const stored = !file || (await isStoredHere(room, app.signal).catch(() => null));
	if (stored && fight) return fill(body, replayLink(app, room, seat));
	if (stored) return fill(body, ...ghosts(app, room, seat));
	fill(body, el("p", {}, t(stored === null ? "sharing.unknown" : "sharing.elsewhere")));
	body.append(...sameGems(app, room, room.result));
}

/** @param {App} app @param {Room} room @param {number} first the seat that is offered first */
function ghosts(app, room, first) {
	const lan = app.session.state.welcome?.lan;
	const seats = createSeats(room, offer);
	const scores = room.players.flatMap((each) => (each ? formatNumber(each.score) : []));
	const ways = el("div", "part");

	/** @param {number} seat */
	function offer(seat) {
		seats.update(seat, scores);
		const player = /** @type {Player} */ (room.players[seat]);
		const dare = t("sharing.dare", { name: nameOf(player), score: player.score });
		fill(
			ways,
			link(t("sharing.race"), ghostHash(room.room, seat), "primary"),
			labelled("sharing.challenge", addressOf(ghostHash(room.room, seat), lan), dare),
			replayLink(app, room, seat, scores.join(" : ")),
		);
	}

	offer(first);
	return [seats.element, ways];
}

/** @param {App} app @param {Room} room @param {number} seat @param {string} [outcome] */
function replayLink({ session }, { room, players }, seat, outcome = "") {
	const [first, second] = players.map(nameOf);
	const url = addressOf(`#replay=${room}&seat=${seat}`, session.state.welcome?.lan);
	const boast = `${players[1] ? t("lobby.versus", { first, second }) : first} ${outcome}`;
	return labelled("sharing.replay", url, boast.trim());
}

/** @param {TextKey} label @param {string} url @param {string} text */
const labelled = (label, url, text) => el("div", "field", t(label), shareRow(url, t(label), text));

/** The seed and the settings deal the same gems on any server.
 * @param {App} app @param {Room} room @param {Result} result */
function sameGems({ enter }, { settings, players }, { seed, scores, winner }) {
	const best = { name: nameOf(players[winner ?? 0]), score: scores[winner ?? 0] };
	/** Only a game played alone can have no clock. @type {Chosen} */
	const timed = { ...settings, seconds: settings.seconds || RACED_SECONDS };
	/** @param {string} [opponent] */
	const play = (opponent) => enter({ type: "create", seed, settings: timed, opponent });
	return [
		...(isFight(settings) ? [] : [el("strong", {}, t("sharing.dare", best))]),
		button(t("sharing.bot"), () => play("medium"), "primary"),
		button(t("sharing.friend"), () => play()),
	];
}
