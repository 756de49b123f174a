// Takes a replay file, from the picker or a drop.

import { t } from "../../lang/text.js";
import { gemRow } from "../../ui/art/banner.js";
import { button, el, headline } from "../../ui/dom.js";
import { glyph } from "../../ui/icons.js";

/** The server's limit. A larger file is neither read nor sent. */
const MAX_BYTES = 1024 * 1024;
const FOLDER = "M3 19V6h6l2 3h10v10z";

/** The file is kept in the tab's history, so that a reload or Back shows it again.
 * @param {App} app @param {File} [chosen] */
async function open({ route, signal }, chosen) {
	if (!chosen) return;
	/** @type {OpenedFile} */
	const file = { name: chosen.name };
	if (chosen.size > MAX_BYTES) file.status = 413;
	// A folder cannot be read, and is no replay.
	else file.bytes = await chosen.arrayBuffer().catch(() => new ArrayBuffer(0));
	if (signal.aborted) return;
	history.pushState({ file }, "", "#replay");
	route();
}

/** It names no file types, since phones grey out files whose type they do not know.
 * @param {App} app @param {string} look */
export function fileButton(app, look) {
	const input = el("input", { type: "file" });
	input.onchange = () => open(app, input.files?.[0]);
	return button([glyph(FOLDER), t("file.choose")], () => input.click(), look);
}

/** @param {App} app @param {string} title @param {Child} about */
export function fileCard(app, title, about) {
	const words = el("div", "part", gemRow("14*s5"), headline(title), about);
	const hint = el("small", "muted drop-hint", t("file.drop"));
	return el(
		"section",
		"card night opener",
		words,
		el("div", "part", fileButton(app, "primary"), hint),
	);
}

/** @param {App} app @param {HTMLElement} element shows that a file is held over the page */
export function takeDrops(app, element) {
	const { signal } = app;
	element.dataset.drop = t("file.release");
	/** @param {DragEvent} event */
	function follow(event) {
		if (!event.dataTransfer?.types.includes("Files")) return;
		event.preventDefault();
		element.classList.toggle("dropping", event.type === "dragover");
		if (event.type === "drop") open(app, event.dataTransfer.files[0]);
	}
	addEventListener("dragover", follow, { signal });
	addEventListener("dragleave", follow, { signal });
	addEventListener("drop", follow, { signal });
}
