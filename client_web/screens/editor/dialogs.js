// What lies one tap away from the board: presets, settings, goals, the level as text, and its link.

import { t } from "../../lang/text.js";
import { openDialog } from "../../ui/dialog.js";
import { button, el, setText, tileLabel } from "../../ui/dom.js";
import { presetName, summary } from "../../ui/presets.js";
import { shareRow } from "../../ui/share.js";
import { field, isFixed } from "./fields.js";
import { goalFields } from "./goals/fields.js";
import { readText, textOf } from "./goals/text.js";
import { draftPicture } from "./picture.js";
import { draftOf, plainSettings, ROOM, setupOf, takesLevel, valuesOf } from "./setup.js";

/** The settings that are shown at once. Any other that a mode has is under "More". */
const FOREMOST = [
	"opponent",
	"kinds",
	"seconds",
	"target",
	"moves",
	"garbage",
	"hold",
	"handicap",
	"handicap_seat",
];
/** These are set on the board itself. */
const ON_BOARD = ["width", "height"];
const THUMBNAIL_PIXELS = 80;
const MOST_QUOTED = 40;

/** A preset leaves alone who plays, and a level that its mode cannot have.
 * @param {Work} work @param {Schemas} schemas @param {Record<string, Chosen>} presets */
export function openPresets(work, schemas, presets) {
	const room = Object.entries(work.draft.values).filter(([name]) => name in ROOM);
	const tiles = Object.entries(presets).map(([name, settings], index) => {
		const draft = draftOf({ settings, ...Object.fromEntries(room) }, schemas);
		const { level } = takesLevel(draft.mode, schemas) ? draft : work.draft;
		const picture = draftPicture(draft, schemas, THUMBNAIL_PIXELS, index);
		const label = tileLabel(picture, presetName(name), summary({ ...settings, mode: draft.mode }));
		const pick = () => {
			work.change({ ...draft, level });
			dialog.close();
		};
		return button(label, pick, "tile");
	});
	const dialog = openDialog(t("editor.presets"), el("div", "maker-presets", ...tiles));
}

/** @param {Work} work @param {Schemas} schemas @param {string} [sought] the setting to go to */
export function openSettings(work, schemas, sought) {
	const properties = { ...plainSettings(work.draft.mode, schemas), ...ROOM };
	const values = valuesOf(work.draft, schemas);
	const open = Object.keys(properties).filter((name) => !isFixed(properties[name]));
	const first = FOREMOST.filter((name) => open.includes(name));
	const rest = open.filter((name) => ![...first, ...ON_BOARD].includes(name));

	/** @param {string} name */
	function control(name) {
		const gesture = Symbol();
		return field(name, properties[name], values[name], (value) =>
			work.change({ values: { ...work.draft.values, [name]: value } }, gesture),
		);
	}

	const more = el(
		"details",
		{ className: "maker-more", open: rest.some((name) => name === sought) },
		el("summary", {}, t("editor.others")),
		el("div", "maker-fields", ...rest.map(control)),
	);
	const fields = el("div", "maker-fields", ...first.map(control));
	const dialog = openWithDone(t("editor.settings"), fields, more);
	[...dialog.querySelectorAll("input")].find(({ name }) => name === sought)?.focus();
}

/** @param {Work} work @param {Schemas} schemas */
export function openGoals(work, schemas) {
	const { mode } = work.draft;
	const values = valuesOf(work.draft, schemas);
	const gesture = Symbol();
	const limit = field("moves", schemas[mode].properties.moves, values.moves, (moves) =>
		work.change({ values: { ...work.draft.values, moves } }, gesture),
	);
	const goals = goalFields(work, values, takesLevel(mode, schemas));
	openWithDone(t("editor.goals"), el("div", "maker-fields", ...goals, limit));
}

/** The board follows the text, which is left as it is typed.
 * @param {Work} work @param {Schemas} schemas */
export function openText(work, schemas) {
	const before = work.draft;
	const gesture = Symbol();
	const text = el("textarea", { name: "level", rows: 8, spellcheck: false, autocapitalize: "off" });
	const warning = el("small", { className: "warning", ariaLive: "polite" });
	text.value = textOf(before.level.rows, setupOf(before, schemas).settings);
	text.oninput = () => {
		const read = readText(text.value);
		const { level, goals } = read ?? before;
		const values = read?.moves ? { ...before.values, moves: read.moves } : before.values;
		work.change({ level, goals, values }, gesture);
		const words = read?.unread.join(" ").slice(0, MOST_QUOTED);
		setText(warning, words ? t("editor.unread", { words }) : "");
	};
	const label = el("label", "field maker-text", t("level.text"), text, warning);
	const legend = el("small", "muted", `${t("level.legend")}, ${t("level.legend.more")}`);
	openWithDone(t("editor.text"), label, legend);
}

/** Nothing can be edited behind a dialog, so its link and its "Copied" cannot go stale.
 * @param {string} url */
export function openShare(url) {
	const row = shareRow(url, t("editor.link"), t("lobby.custom"));
	openDialog(t("editor.share"), el("p", "muted", t("editor.sharing")), row);
}

/** @param {string} title @param {Child[]} children */
function openWithDone(title, ...children) {
	const done = button(t("editor.done"), () => dialog.close());
	const dialog = openDialog(title, ...children, done);
	return dialog;
}
