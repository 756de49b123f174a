// The one field for the code of a room or a party, or for any link to this game.

import { t } from "../../lang/text.js";
import { eventHash, fetchByCode, findCode, findRoomLink } from "../../session/links.js";
import { gemRow } from "../../ui/art/banner.js";
import { topBar } from "../../ui/bar.js";
import { el, fill, form, link } from "../../ui/dom.js";

const MOST_CHARACTERS = 2000;
/** A link to a screen that names no room. */
const OTHER_LINK = /#(?:setup|player|ratings|live|tv|play|host)\b(?:=[\w%.~&=+-]*[\w-])?/;

/** @param {App} app */
export function mount({ signal }) {
	const input = el("input", { autocomplete: "off", spellcheck: false, enterKeyHint: "go" });
	input.autocapitalize = "characters";
	input.setAttribute("autocorrect", "off");
	input.setAttribute("aria-describedby", "code-answer");
	const answer = el("div", { id: "code-answer", className: "part", role: "status" });
	let tries = 0;

	/** @param {string} text @param {Child} [way] */
	function refuse(text, way) {
		fill(answer, el("p", "warning", text), way);
		input.ariaInvalid = "true";
		input.focus();
	}

	function advise() {
		tries++;
		input.ariaInvalid = "false";
		input.classList.toggle("code-long", input.value.length > 9);
		fill(answer, el("p", "muted", t("code.advice")));
	}

	async function go() {
		if (input.value.length > MOST_CHARACTERS)
			return refuse(t("code.long", { most: MOST_CHARACTERS }));
		const wanted = read(input.value);
		if (!wanted) return refuse(t("code.none"));
		const { code, hash, before } = wanted;
		const number = ++tries;
		/** @type {{ code: string, kind: "room" | "event" } | string | null} */
		const found = code === undefined ? null : await fetchByCode("codes", code);
		if (signal.aborted || number !== tries) return;
		const site = otherSite(before);
		// One server can have several addresses, so a room that is found here is meant.
		if (site && (!found || typeof found === "string")) {
			const there = link(t("code.open"), site.href + hash);
			refuse(t("code.elsewhere", { host: site.host + site.pathname.replace(/\/$/, "") }), there);
		} else if (found === "missing") refuse(t("error.no_such_room"));
		else if (typeof found === "object" && found?.kind === "event" && hash.startsWith("#join=")) {
			location.hash = eventHash("party", found.code);
		} else location.hash = hash;
	}

	input.oninput = advise;
	advise();
	queueMicrotask(() => input.focus());
	const field = el("label", "field", t("code.label"), input);
	const join = el("button", "button primary", t("code.join"));
	const card = form("card night code-card", go, gemRow("5*1"), field, answer, join);
	return el("main", "sheet", topBar(t("code.title")), card);
}

/** @param {string} typed @returns {{ code?: string, hash: string, before: string } | undefined} */
function read(typed) {
	const room = findRoomLink(typed);
	if (room) return room;
	const other = OTHER_LINK.exec(typed);
	if (other) return { hash: other[0], before: typed.slice(0, other.index) };
	const code = findCode(typed);
	return code ? { code, hash: `#join=${code}`, before: "" } : undefined;
}

/** The page that a link starts with, unless it is this one. A redirect's link holds the real one last.
 * @param {string} text */
function otherSite(text) {
	const [, whole] = /.*(https?:\/\/[^\s?#]+)/is.exec(text) ?? [];
	const [bare] = /[a-z\d-]+(?:[.:][a-z\d-]+)+\/[^\s?#]*/i.exec(text) ?? [];
	const place = (/** @type {URL | Location} */ { host, pathname }) =>
		host + pathname.replace(/\/(index\.html)?$/, "");
	try {
		const site = new URL(whole ?? (bare ? `${location.protocol}//${bare}` : ""));
		return place(site) === place(location) ? null : site;
	} catch {
		return null;
	}
}
