// The emote button, and the row of emotes that takes the strip's place while it is open.

import { t } from "../../../lang/text.js";
import { button, el } from "../../../ui/dom.js";
import { glyph, icon } from "../../../ui/icons.js";
import { holdBack } from "../presses.js";
import { EMOTES, picture, SMILE } from "./pictures.js";

/** @param {Element} drawing @param {string} name @param {() => void} onclick */
export function iconButton(drawing, name, onclick) {
	return Object.assign(button(drawing, onclick, "quiet small"), { ariaLabel: name, title: name });
}

/** @param {(emote: EmoteName) => boolean} send says whether it went @param {AbortSignal} signal */
export function createPicker(send, signal) {
	const opener = iconButton(glyph(SMILE), t("emote.open"), open);
	opener.ariaExpanded = "false";
	const choices = EMOTES.map((emote, i) => {
		const choice = iconButton(picture(emote), t(`emote.${emote}`), () => send(emote) && close());
		choice.append(el("span", {}, t(`emote.${emote}`)));
		choice.title += ` (${i + 1})`;
		choice.ariaKeyShortcuts = String(i + 1);
		return choice;
	});
	const closer = iconButton(icon("close"), t("close"), close);
	const row = el("div", { className: "emote-row night", role: "group" }, ...choices, closer);
	Object.assign(row, { hidden: true, ariaLabel: t("emote.open") });

	/** @param {MouseEvent} [click] */
	function open(click) {
		row.hidden = false;
		opener.ariaExpanded = "true";
		// After a tap, the keys stay with the board.
		if (!click?.detail) choices[0].focus();
	}

	function close() {
		if (row.hidden) return;
		const focused = row.contains(document.activeElement);
		row.hidden = true;
		opener.ariaExpanded = "false";
		if (focused) opener.focus();
		// A second tap must not fall on the way out, which the row has covered.
		const exit = row.closest(".bar")?.querySelector(".exit");
		if (exit instanceof HTMLElement) holdBack(exit);
	}

	/** @param {KeyboardEvent} event */
	function keyDown({ key, code, target, repeat, altKey, ctrlKey, metaKey }) {
		if (key === "Escape") close();
		const taken = /** @type {Element} */ (target).closest("dialog, input");
		if (taken || repeat || altKey || ctrlKey || metaKey || !opener.isConnected) return;
		choices.find((_, i) => code === `Digit${i + 1}`)?.click();
	}

	/** @param {PointerEvent} event */
	function pointerDown({ target }) {
		if (!row.contains(/** @type {Node} */ (target))) close();
	}

	addEventListener("keydown", keyDown, { signal });
	addEventListener("pointerdown", pointerDown, { signal });

	return {
		close,

		/** The button and its row, with `mute` in the row. @param {HTMLElement} mute */
		parts(mute) {
			closer.before(mute);
			return [opener, row];
		},

		/** @param {boolean} ready whether an emote can be sent now */
		offer(ready) {
			opener.classList.toggle("spent", !ready);
			for (const choice of choices) choice.ariaDisabled = String(!ready);
		},
	};
}
