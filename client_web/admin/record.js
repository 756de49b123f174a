// One player's record, and what an operator can do about them.

import { formatNumber, formatTime, t, tOr } from "../lang/text.js";
import { openDialog } from "../ui/dialog.js";
import { button, el, fill, form, setText } from "../ui/dom.js";
import { localName } from "../ui/player/names.js";
import { matchLink, tags } from "./parts.js";

const TERMS = { hour: 3600, day: 86_400, week: 604_800, ever: null };
const NAME_LENGTH = 24;
const POLL_MS = 1000;

/** @param {Admin.Desk} desk @param {string} player @param {string} name as the list has it */
export function openRecord(desk, player, name) {
	const status = el("p", { className: "muted", role: "status", tabIndex: -1 });
	const body = el("fieldset", "part admin-record");
	const dialog = openDialog(localName(name) || player, status, body);
	const path = `players/${player}`;

	/** Nothing else can be pressed until the record shows what the action has done.
	 * @param {(() => Promise<unknown>) | null} action @param {string} [done] */
	async function act(action, done = "") {
		body.disabled = true;
		setText(status, t("admin.looking"));
		status.focus();
		try {
			if (action) await action().then(desk.refresh);
			show(await desk.ask("GET", path));
			setText(status, done);
		} catch (error) {
			fill(status, el("span", "warning", /** @type {Error} */ (error).message));
		}
		body.disabled = false;
	}

	/** @param {string} method @param {string} part @param {object} [fields] */
	const change = (method, part, fields) =>
		act(() => desk.ask(method, `${path}/${part}`, fields), t("admin.done"));

	async function forget() {
		/** @type {{done: boolean}} */
		let tombstone = await desk.ask("PUT", `${path}/tombstone`);
		while (!tombstone.done && dialog.open) {
			await new Promise((done) => setTimeout(done, POLL_MS));
			tombstone = await desk.ask("GET", `${path}/tombstone`);
		}
	}

	/** @param {Admin.Record} record */
	function show(record) {
		setText(/** @type {Element} */ (dialog.querySelector("h2")), localName(record.name) || player);
		fill(
			body,
			tags(record),
			facts(record),
			record.room && matchLink(record.room, false),
			record.ban ? button(t("admin.unban"), () => change("DELETE", "ban")) : banForm(change),
			renameForm(change),
			record.renamed && button(t("admin.unrename"), () => change("DELETE", "name")),
			folded(t("admin.recent", { count: record.recent.length }), recent(record)),
			folded(
				t("admin.forget"),
				el("p", "muted", t("admin.forget.about")),
				button(t("admin.forget.yes"), () => act(forget, t("admin.done")), "warning"),
			),
		);
	}

	act(null);
}

/** @typedef {(method: string, part: string, fields?: object) => void} Change */

/** @param {Change} change */
function banForm(change) {
	const terms = /** @type {(keyof typeof TERMS)[]} */ (Object.keys(TERMS));
	const term = el("select", {}, ...terms.map((each) => el("option", {}, t(`admin.term.${each}`))));
	return form(
		"row",
		() => change("PUT", "ban", { seconds: TERMS[terms[term.selectedIndex]] }),
		el("label", "field", t("admin.term"), term),
		el("button", "button", t("admin.ban")),
	);
}

/** @param {Change} change */
function renameForm(change) {
	const input = el("input", { maxLength: NAME_LENGTH, dir: "auto" });
	input.placeholder = t("admin.name.any");
	return form(
		"row",
		() => change("PUT", "name", { name: input.value.trim() || null }),
		el("label", "field", t("admin.name"), input),
		el("button", "button", t("admin.rename")),
	);
}

/** @param {Admin.Record} record */
function facts({ player, names, ratings, stars, reports }) {
	const rated = Object.entries(ratings).map(
		([mode, { rating }]) => `${tOr(`mode.${mode}`, mode)} ${formatNumber(rating)}`,
	);
	/** @type {[string, string[]][]} */
	const lines = [
		[t("admin.id"), [player]],
		[t("admin.names"), names],
		[t("lobby.ratings"), rated],
		[t("admin.stars"), stars ? [formatNumber(stars)] : []],
		[t("admin.reports"), reports ? [formatNumber(reports.count)] : []],
	];
	const items = lines.flatMap(([label, values]) =>
		values.length
			? [el("dt", "muted", label), el("dd", {}, ...values.map((each) => el("bdi", {}, each)))]
			: [],
	);
	return el("dl", {}, ...items);
}

/** @param {Admin.Record} record */
function recent(record) {
	const rows = record.recent.map(({ room, names, ended }) => {
		const [first, second] = names.map(localName);
		const who = el("span", {}, t("lobby.versus", { first, second }));
		return el("li", {}, who, el("p", "muted", formatTime(ended)), matchLink(room, true));
	});
	return el("ul", "admin-list", ...rows);
}

/** @param {string} title @param {Child[]} children */
const folded = (title, ...children) =>
	el("details", {}, el("summary", {}, title), el("div", "part", ...children));
