// What lies one tap away from the board: presets, settings, the level as text, and its link.

import { t } from "../../lang/text.js";
import { openDialog } from "../../ui/dialog.js";
import { button, el, tileLabel } from "../../ui/dom.js";
import { presetName, summary } from "../../ui/presets.js";
import { shareRow } from "../../ui/share.js";
import { field, isFixed } from "./fields.js";
import { draftPicture } from "./picture.js";
import { typed } from "./rows.js";
import { draftOf, ROOM, takesLevel, valuesOf } from "./setup.js";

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
const ON_BOARD = ["width", "height", "level"];
const THUMBNAIL_PIXELS = 80;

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
	const properties = { ...schemas[work.draft.mode].properties, ...ROOM };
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

/** The board follows the text, which is left as it is typed. @param {Work} work */
export function openText(work) {
	const before = work.draft.level;
	const gesture = Symbol();
	const text = el("textarea", { name: "level", rows: 8, spellcheck: false, autocapitalize: "off" });
	text.value = before.rows.join("\n");
	text.oninput = () => work.change({ level: typed(text.value) ?? before }, gesture);
	const label = el("label", "field maker-text", t("level.text"), text);
	openWithDone(t("editor.text"), label, el("small", "muted", t("level.legend")));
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
