// Starts the operator's page. It asks for the admin token, which it keeps until the tab is closed.

import { t } from "../lang/text.js";
import { load, save } from "../session/storage.js";
import { openDialog } from "../ui/dialog.js";
import { button, el, fill, form, setText } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { languages, themes } from "../ui/menu.js";
import { followTheme } from "../ui/preferences.js";
import { asker } from "./asking.js";
import { createDesk } from "./desk.js";

const KEY = "gemrace.admin";

export function start() {
	followTheme();
	document.title = t("admin.title");
	const { token } = /** @type {{token?: string}} */ (load(KEY, "sessionStorage"));
	if (token) showDesk(token);
	else showGate("");
}

/** @param {string} cause why the operator is here again */
function showGate(cause) {
	save(KEY, {}, "sessionStorage");
	const input = el("input", { type: "password", required: true, autocomplete: "current-password" });
	const control = el("button", "button primary", t("admin.enter"));
	const problem = el("p", { className: "warning", role: "alert" }, cause);

	async function enter() {
		const token = input.value.trim();
		control.disabled = true;
		try {
			await asker(token, () => {})("GET", "reports");
			showDesk(token);
		} catch (error) {
			setText(problem, /** @type {Error} */ (error).message);
			control.disabled = false;
			input.select();
		}
	}

	const field = el("label", "field", t("admin.token"), input);
	const card = form("card", enter, el("h1", "headline", t("admin.title")), field, control, problem);
	fill(document.body, el("main", "lobby", card));
	input.focus();
}

/** @param {string} token */
function showDesk(token) {
	save(KEY, { token }, "sessionStorage");
	const leave = button(t("admin.leave"), () => showGate(""));
	const openMenu = () => openDialog(t("menu"), themes(), languages(), leave);
	const menu = button([icon("menu"), t("menu")], openMenu, "quiet small menu");
	const bar = el("header", "bar", el("h1", "title", t("admin.title")), menu);
	const ask = asker(token, () => showGate(t("admin.wrong")));
	fill(document.body, el("main", "sheet admin", bar, ...createDesk(ask)));
}
