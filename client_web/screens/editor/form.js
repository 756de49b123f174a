// The form for a custom room. It shows a set-up, and gives back the one that it holds.

import { explain, t } from "../../lang/text.js";
import { el, fill, form } from "../../ui/dom.js";
import { modePicker, presetName } from "../../ui/presets.js";
import { addressOf, shareRow } from "../../ui/share.js";
import { createFields } from "./fields.js";
import { createRules, fieldGrid } from "./rules.js";
import { hashOf, ROOM } from "./setup.js";

/**
 * @param {Schemas} schemas
 * @param {Record<string, Chosen>} presets
 * @param {Setup} first
 * @param {(setup: Setup) => void} submit
 */
export function createForm(schemas, presets, first, submit) {
	const [defaultMode] = Object.keys(schemas);
	const room = createFields(ROOM, first);
	const [picker, rulesPart, boardCard, sharing] = ["", "part", "card board-card", "field"].map(
		(name) => el("div", name),
	);
	const problem = el("p", { className: "problem", role: "alert" });
	/** What was entered for each mode, so that a look at another loses nothing.
	 * @type {Record<string, ReturnType<typeof createRules>>} */
	const drafts = {};
	let mode = defaultMode;
	/** @type {string | undefined} */
	let lan;

	const read = () => ({ settings: drafts[mode].read(), ...room.changed() });

	/** @param {Chosen} settings */
	function load(settings) {
		const name = settings.mode ?? defaultMode;
		delete drafts[name];
		fill(picker, modePicker(Object.keys(schemas), name, choose));
		choose(name, settings);
	}

	/** @param {string} name @param {Chosen} [settings] for a mode that has no draft yet */
	function choose(name, settings) {
		drafts[name] ??= createRules(schemas[name].properties, { ...settings, mode: name }, edited);
		mode = name;
		fill(rulesPart, drafts[name].rules);
		fill(boardCard, drafts[name].board);
		edited();
	}

	function edited() {
		fill(problem);
		drafts[mode].mark(null);
		share();
	}

	/** Only the address changes, since a click on Copy may be what ended the edit. */
	function share() {
		const url = addressOf(hashOf(read()), lan);
		const address = sharing.querySelector("input");
		if (address) address.value = url;
		else fill(sharing, t("editor.link"), shareRow(url, t("editor.link"), t("lobby.custom")));
	}

	const options = Object.keys(presets).map((name) => new Option(presetName(name), name));
	const preset = el("select", { name: "preset" }, new Option("—", ""), ...options);
	preset.onchange = () => preset.value && load(presets[preset.value]);

	const rulesCard = el(
		"div",
		"card",
		el("h2", {}, t("editor.rules")),
		picker,
		el("label", "field", t("editor.preset"), preset),
		rulesPart,
	);
	const roomCard = el(
		"div",
		"card",
		el("h2", {}, t("editor.room")),
		fieldGrid(room.fields),
		el("button", "button primary", t("editor.create")),
		sharing,
	);
	const element = form("setup", () => submit(read()), rulesCard, boardCard, roomCard, problem);
	element.oninput = element.onchange = edited;
	load(first.settings);

	return {
		element,

		/** @param {string} [address] the server's, on its network */
		setLan(address) {
			lan = address;
			share();
		},

		/** @param {Refusal} refusal */
		refuse(refusal) {
			const { row, column } = refusal;
			const fault = row && column ? { x: column - 1, y: row - 1 } : null;
			const lead = row && column ? t("editor.fault", { row, column }) : t("editor.refused");
			fill(problem, el("strong", {}, lead), explain(refusal));
			drafts[mode].mark(fault);
		},
	};
}
