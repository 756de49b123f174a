// A line above the screen that says when there is no connection, and gives passing news.

import { explain, formatTime, t } from "../lang/text.js";
import { needsLogin } from "../session/login.js";
import { el, setText } from "./dom.js";

const NEWS_MS = 4000;

/** Empty while there is a connection. @param {State} state */
export function linkTrouble({ link, barred }) {
	if (link === "online") return "";
	if (barred?.until) return t("banned.until", { time: formatTime(barred.until) });
	if (barred && (barred.code === "banned" || needsLogin(barred))) return explain(barred);
	if (barred) return `${explain(barred)} ${t("connecting")}`;
	return t(link === "lost" ? "reconnecting" : "connecting");
}

/** @param {App} app @param {(state: State) => string} [trouble] what to say for as long as it lasts */
export function createNotice({ session, signal }, trouble = linkTrouble) {
	const element = el("p", { className: "notice", role: "status" });
	let news = "";
	let timer = 0;
	const show = () => setText(element, (session.online() && news) || trouble(session.state));

	/** @param {string} text */
	function tell(text) {
		news = text;
		clearTimeout(timer);
		if (text) timer = setTimeout(tell, NEWS_MS, "");
		show();
	}

	session.subscribe(show, signal);
	show();
	return { element, tell };
}
