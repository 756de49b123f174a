// The screen for custom rooms. It asks for the room itself, so a refusal finds the form as it was.

import { el, fill, link } from "../dom.js";
import { preferences } from "../preferences.js";
import { loadPresets } from "../screens/presets.js";
import { switches } from "../screens/switches.js";
import { connect } from "../socket.js";
import { loadExtraWords, t } from "../text.js";
import { createForm } from "./form.js";
import { hashOf, readSetup } from "./setup.js";
import { loadStyles } from "./styles.js";

await Promise.all([loadExtraWords(), loadStyles("editor/editor.css")]);

/** @returns {Promise<Schemas | null>} */
const loadSchemas = () =>
	fetch("api/modes")
		.then((response) => (response.ok ? response.json() : null))
		.catch(() => null);

/** @param {App} app @param {string} shared a link's set-up, if not empty @returns {Mounted} */
export function mountEditor({ identity, enter }, shared) {
	const bar = el("div", "bar", link(t("back"), "#", "small"), switches());
	const body = el("div", "part");
	const notice = el("p", { className: "notice", role: "status" });
	const socket = connect(identity, receive, () => fill(notice, t("reconnecting")));
	/** @type {ReturnType<typeof createForm> | undefined} */
	let form;
	/** The set-up that awaits its answer. @type {Setup | null} */
	let asked = null;
	/** @type {string | undefined} */
	let lan;

	/** @param {Setup} setup */
	function submit(setup) {
		if (asked) return;
		asked = setup;
		// Going back from the room then finds the form filled in.
		history.replaceState(null, "", hashOf(setup));
		socket.send({ type: "create", ...setup });
	}

	/** @param {ServerMessage} message */
	function receive(message) {
		if (message.type === "welcome") {
			fill(notice);
			lan = message.lan;
			form?.setLan(lan);
			if (asked) socket.send({ type: "create", ...asked });
		} else if (message.type === "room") {
			enter({ type: message.seat === null ? "watch" : "join", room: message.room });
		} else if (message.type === "error" && asked && message.re !== "ping") {
			asked = null;
			form?.refuse(message.message);
		}
	}

	async function showForm() {
		const [schemas, presets] = await Promise.all([loadSchemas(), loadPresets()]);
		if (!schemas) return fill(body, warning(t("editor.failed")));
		const setup = readSetup(shared, schemas);
		const mode = Object.keys(schemas).find((name) => name === preferences.mode);
		form = createForm(schemas, presets, setup ?? { settings: { mode } }, submit);
		form.setLan(lan);
		fill(body, shared && !setup && warning(t("editor.damaged")), form.element);
	}

	showForm();
	const title = el("h1", "logo", t("lobby.custom"));
	return { element: el("main", "sheet editor", bar, title, body, notice), unmount: socket.close };
}

/** @param {string} text */
const warning = (text) => el("p", { className: "problem", role: "alert" }, text);
