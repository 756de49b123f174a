// The four lists, one at a time, with their search. The address names the list that is on show.

import { t } from "../lang/text.js";
import { choice, el, fill, form, setText } from "../ui/dom.js";
import { LISTS } from "./lists.js";
import { openRecord } from "./record.js";

const MOST_SEARCH = 100;
const NAMES = /** @type {(keyof typeof LISTS)[]} */ (Object.keys(LISTS));

/** @param {Admin.Ask} ask */
export function createDesk(ask) {
	let name = NAMES.find((each) => `#${each}` === location.hash) ?? NAMES[0];
	let asked = 0;
	const search = el("input", { type: "search", maxLength: MOST_SEARCH, dir: "auto" });
	search.ariaLabel = search.placeholder = t("admin.search");
	const filters = el("div", "admin-filters");
	const control = el("button", "button", t("admin.look"));
	const status = el("p", { className: "muted", role: "status" });
	const list = el("ul", "admin-list");
	/** @type {Admin.Desk} */
	const desk = {
		ask,
		refresh,
		open: (player, known) => openRecord(desk, player, known),
		fail: (error) => fill(status, el("span", "warning", error.message)),
	};

	async function refresh() {
		const number = ++asked;
		const query = new URLSearchParams({ search: search.value });
		for (const box of filters.querySelectorAll("input")) query.set(box.name, `${box.checked}`);
		setText(status, t("admin.looking"));
		try {
			const { rows, summary } = await LISTS[name].fetch(desk, query);
			if (number !== asked) return;
			fill(list, ...rows);
			setText(status, rows.length ? summary : t("admin.none"));
		} catch (error) {
			if (number === asked) desk.fail(/** @type {Error} */ (error));
		}
	}

	/** @param {typeof name} picked */
	function show(picked) {
		name = picked;
		history.replaceState(null, "", `#${name}`);
		const switches = LISTS[name].filters.map((filter) => {
			const box = el("input", { type: "checkbox", role: "switch", name: filter });
			box.onchange = refresh;
			return el("label", "switch", t(`admin.${filter}`), box);
		});
		search.hidden = !switches.length;
		fill(filters, ...switches);
		fill(list);
		refresh();
	}

	show(name);
	return [
		choice(
			t("admin.lists"),
			NAMES.map((each) => [each, t(`admin.${each}`)]),
			name,
			show,
		),
		el("section", "card", form("row", refresh, search, control), filters, status, list),
	];
}
