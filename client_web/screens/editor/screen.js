// The screen for custom rooms. It asks for the room itself, so a refusal finds the form as it was.

import { t } from "../../lang/text.js";
import { el, fill, link } from "../../ui/dom.js";
import { menuButton } from "../../ui/menu.js";
import { createNotice } from "../../ui/notice.js";
import { preferences } from "../../ui/preferences.js";
import { loadPresets } from "../../ui/presets.js";
import { createForm } from "./form.js";
import { hashOf, readSetup } from "./setup.js";

/** @returns {Promise<Schemas | null>} */
const loadSchemas = () =>
	fetch("api/modes")
		.then((response) => (response.ok ? response.json() : null))
		.catch(() => null);

/** @param {App} app */
export function mount(app) {
	const { session, loader } = app;
	/** The set-up that a link brought, if not empty. */
	const shared = app.address.get("setup") ?? "";
	const bar = el("div", "bar", link(t("back"), "#", "small"), menuButton());
	const body = el("div", "part");
	const notice = createNotice(app);
	/** @type {ReturnType<typeof createForm> | undefined} */
	let form;
	let asking = false;

	/** @param {Setup} setup */
	function submit(setup) {
		if (asking) return;
		asking = true;
		// Going back from the room then finds the form filled in.
		history.replaceState(null, "", hashOf(setup));
		session.enter({ type: "create", ...setup });
	}

	session.subscribe(({ entrance }, message) => {
		if (message.type === "welcome") form?.setLan(message.lan);
		else if (asking && message.type === "room" && entrance) app.enter(entrance);
		else if (asking && message.type === "error" && message.re === "create") {
			asking = false;
			// After `unavailable` the server would go on trying, while the form is being changed.
			session.leave();
			form?.refuse(message);
		}
	}, app.signal);

	async function showForm() {
		const [schemas, presets] = await Promise.all([loadSchemas(), loadPresets(loader)]);
		if (!schemas) return fill(body, warning(t("editor.failed")));
		const setup = readSetup(shared, schemas);
		const mode = Object.keys(schemas).find((name) => name === preferences.mode);
		form = createForm(schemas, presets, setup ?? { settings: { mode } }, submit);
		form.setLan(session.state.welcome?.lan);
		fill(body, shared && !setup && warning(t("editor.damaged")), form.element);
	}

	showForm();
	const title = el("h1", "logo", t("lobby.custom"));
	return el("main", "sheet editor", bar, title, body, notice.element);
}

/** @param {string} text */
const warning = (text) => el("p", { className: "problem", role: "alert" }, text);
