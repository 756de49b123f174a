// The level maker. It asks for the room itself, so a refusal finds the work as it was.

import { t } from "../../lang/text.js";
import { topBar } from "../../ui/bar.js";
import { button, choice, el, setText, tileLabel } from "../../ui/dom.js";
import { glyph, icon } from "../../ui/icons.js";
import { createNotice } from "../../ui/notice.js";
import { preferences } from "../../ui/preferences.js";
import { loadPresets, loadSchemas, modeName, summary } from "../../ui/presets.js";
import { addressOf } from "../../ui/share.js";
import { createBoard } from "./board.js";
import { openPresets, openSettings, openShare, openText } from "./dialogs.js";
import { complaint, optionName, settingName } from "./fields.js";
import { openWork } from "./history.js";
import { createProblem } from "./problem.js";
import { draftOf, hashOf, ROOM, readSetup, setupOf, takesLevel, valuesOf } from "./setup.js";

const GLYPHS = {
	undo: "M9 5l-5 5 5 5M4 10h11a5 5 0 0 1 0 10h-3",
	redo: "M15 5l5 5-5 5M20 10H9a5 5 0 0 0 0 10h3",
	presets: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
	settings: "M4 7h16M4 17h16M9 4v6M15 14v6",
	text: "M5 7V5h14v2M12 5v14M9 19h6",
};
const WAYS = /** @type {const} */ (["undo", "redo"]);

/** @param {App} app */
export function mount(app) {
	const element = el("main", "sheet editor", topBar(t("lobby.custom")), createNotice(app).element);
	Promise.all([loadSchemas(), loadPresets(app.loader)]).then(([schemas, presets]) => {
		if (app.signal.aborted) return;
		if (schemas) return element.append(createMaker(app, schemas, presets));
		const words = el("p", { role: "alert" }, t("editor.failed"));
		element.append(el("div", "card", words, button(t("load.retry"), app.route, "primary")));
	});
	return element;
}

/** @param {App} app @param {Schemas} schemas @param {Record<string, Chosen>} presets */
function createMaker(app, schemas, presets) {
	const { session, signal } = app;
	const modes = Object.keys(schemas);
	const usual = { settings: { mode: modes.find((name) => name === preferences.mode) } };
	const work = openWork(draftOf(usual, schemas), schemas, edited);
	const board = createBoard(work, schemas);
	const problem = createProblem();
	const gist = el("p", "maker-gist muted");
	const picker = choice(
		t("setting.mode"),
		modes.map((mode) => [mode, modeName(mode)]),
		work.draft.mode,
		(mode) => work.change({ mode }),
	);
	const steps = WAYS.map((way) => {
		const control = button(glyph(GLYPHS[way]), () => work.go(way), "square");
		control.ariaLabel = control.title = t(`editor.${way}`);
		return control;
	});
	const text = tool(glyph(GLYPHS.text), "editor.text", "sky", () => openText(work));
	const tools = [
		tool(glyph(GLYPHS.presets), "editor.presets", "rose", () =>
			openPresets(work, schemas, presets),
		),
		tool(glyph(GLYPHS.settings), "editor.settings", "mint", () => openSettings(work, schemas)),
		text,
		tool(icon("share"), "editor.share", "lilac", share),
	];
	const start = button(t("editor.create"), submit, "primary");
	const party = button(icon("crowd"), hostParty, "square");
	party.ariaLabel = party.title = t("editor.party");
	let asking = false;

	function show() {
		const { mode } = work.draft;
		const { opponent, watch, ...settings } = valuesOf(work.draft, schemas);
		const who = [optionName(opponent), watch && settingName("watch")];
		setText(gist, [summary({ ...settings, mode }), ...who].filter(Boolean).join(" · "));
		for (const radio of picker.querySelectorAll("input")) radio.checked = radio.value === mode;
		for (const [i, way] of WAYS.entries()) steps[i].ariaDisabled = String(!work.can(way));
		text.disabled = !takesLevel(mode, schemas);
		board.show();
	}

	function edited() {
		// A link that stayed in the address would no longer be what is shown, and would win on a reload.
		if (location.hash !== "#setup") history.replaceState(null, "", "#setup");
		stopAsking();
		problem.clear();
		board.mark(null);
		show();
	}

	/** Whether every typed value is in its range. If not, the first that is not gets the focus. */
	function inRange() {
		const { mode } = work.draft;
		const properties = { ...schemas[mode].properties, ...ROOM };
		for (const [name, value] of Object.entries(valuesOf(work.draft, schemas))) {
			const side = board.sides.find((each) => each.name === name);
			// The server judges the size of a level, and names the cell.
			const ours = !(side && takesLevel(mode, schemas));
			const words = side?.untaken() || (ours && complaint(properties[name], value));
			if (!words) continue;
			problem.tell(settingName(name), words);
			if (side) side.input.focus();
			else openSettings(work, schemas, name);
			return false;
		}
		return true;
	}

	function share() {
		const hash = hashOf(setupOf(work.draft, schemas));
		if (inRange()) openShare(addressOf(hash, session.state.welcome?.lan));
	}

	function hostParty() {
		if (!inRange()) return;
		const setup = setupOf(work.draft, schemas);
		history.replaceState(null, "", hashOf(setup));
		location.hash = `#host&${new URLSearchParams({ settings: JSON.stringify(setup.settings) })}`;
	}

	function submit() {
		if (asking || !inRange()) return;
		const setup = setupOf(work.draft, schemas);
		asking = true;
		start.ariaDisabled = "true";
		// Going back from the room then finds the work, even where nothing can be stored.
		history.replaceState(null, "", hashOf(setup));
		session.enter({ type: "create", ...setup });
	}

	/** Offline or after `unavailable`, the room could yet open, with what is no longer shown. */
	function stopAsking() {
		if (asking) session.leave();
		asking = false;
		start.ariaDisabled = "false";
	}

	/** A link is one more step, so that what was being made can be had back. @param {string} link */
	function follow(link) {
		const setup = readSetup(link, schemas);
		if (!setup) return problem.tell(t("editor.damaged"), t("editor.askAgain"));
		const draft = draftOf(setup, schemas);
		const [before, after] = [work.draft, draft].map((each) => hashOf(setupOf(each, schemas)));
		if (after !== before) work.change(draft);
		history.replaceState(null, "", after);
	}

	session.subscribe(({ entrance }, message) => {
		if (!asking) return;
		if (message.type === "room" && entrance) app.enter(entrance);
		if (message.type !== "error" || message.re !== "create") return;
		const { row, column } = message;
		stopAsking();
		const fault = row && column ? { x: column - 1, y: row - 1 } : null;
		problem.refuse(message, fault ? work.draft.level.rows[fault.y]?.[fault.x] : undefined);
		board.mark(fault);
	}, signal);
	addEventListener("keydown", (event) => stepByKey(event, work), { signal });

	show();
	const link = app.address.get("setup");
	if (link) follow(link);
	return el(
		"div",
		"maker",
		el("div", "maker-modes", picker),
		board.element,
		el("div", "maker-tools", ...tools, gist),
		el("div", "maker-foot", problem.element, el("div", "maker-dock", ...steps, party, start)),
	);
}

/** @param {Element} picture @param {TextKey} title @param {string} tint @param {() => void} open */
function tool(picture, title, tint, open) {
	const control = button(tileLabel(picture, t(title)), open, "tile");
	control.style.setProperty("--tint", `var(--${tint})`);
	control.ariaHasPopup = "dialog";
	return control;
}

/** In a dialog, these keys are left to the text that is being typed.
 * @param {KeyboardEvent} event @param {Work} work */
function stepByKey(event, work) {
	if (!(event.ctrlKey || event.metaKey) || event.altKey || document.querySelector("dialog")) return;
	// On a keyboard with no Latin letters, it is the key's place that counts.
	const letter = /^[a-z]$/i.test(event.key)
		? event.key.toUpperCase()
		: event.code.replace("Key", "");
	if (letter !== "Z" && letter !== "Y") return;
	event.preventDefault();
	work.go(letter === "Y" || event.shiftKey ? "redo" : "undo");
}
