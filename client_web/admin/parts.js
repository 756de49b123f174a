// What both the lists and a player's record show.

import { formatTime, t } from "../lang/text.js";
import { el, link } from "../ui/dom.js";

/** @param {Admin.Known} known */
export function tags({ online, ban, renamed, unlisted }) {
	const term = ban?.until ? t("admin.until", { time: formatTime(ban.until) }) : t("admin.banned");
	const shown = [
		online && el("span", "tag ready", t("admin.online")),
		ban && el("span", "tag warning", term),
		renamed && el("span", "tag", t("admin.renamed")),
		unlisted && el("span", "tag", t("admin.unlisted")),
	];
	return shown.some(Boolean) && el("span", "admin-tags", ...shown);
}

/** It opens the game in a tab of its own. @param {string} room @param {boolean} ended */
export function matchLink(room, ended) {
	const href = `./#${ended ? "replay" : "watch"}=${room}`;
	const element = link(t(ended ? "admin.replay" : "watch"), href, "small");
	return Object.assign(element, { target: "_blank" });
}
