// Ways to fill a free seat: a link for a friend, or a bot.

import { t, tOr } from "../../../lang/text.js";
import { openDialog } from "../../../ui/dialog.js";
import { button, el } from "../../../ui/dom.js";
import { avatar } from "../../../ui/player/avatar.js";
import { BOTS } from "../../../ui/presets.js";
import { addressOf, LOOPBACK, shareRow } from "../../../ui/share.js";

/** @param {string} code @param {string} [lan] */
export function invitation(code, lan) {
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

/** The link leads to the waiter's own room, so a friend meets them and not some stranger.
 * @param {string} code @param {string} [lan] */
export const searchLink = (code, lan) =>
	el(
		"div",
		"field",
		t("waiting.friend"),
		shareRow(addressOf(`#join=${code}`, lan), t("waiting.link"), t("name.invited")),
	);

/** @param {Session} session */
export function offerBots(session) {
	const bots = BOTS.map((opponent) => {
		const seat = () => {
			dialog.close();
			session.act({ type: "add_bot", opponent });
		};
		return button([avatar(`bot-${opponent}`), tOr(`bot.${opponent}`)], seat, "tile");
	});
	const dialog = openDialog(t("waiting.bot"), el("p", {}, t("waiting.closes")), ...bots);
	// Whoever comes meanwhile takes the seat, and must not be hidden behind this.
	const open = new AbortController();
	dialog.addEventListener("close", () => open.abort());
	session.subscribe(({ room }) => room?.players.includes(null) || dialog.close(), open.signal);
}
