// Reads keys and on-screen buttons as the letters of a path, and repeats a shift that is held.

import { t } from "../../lang/text.js";
import { el } from "../../ui/dom.js";
import { HOLD } from "./prediction.js";

export const DROP = " ";
const DELAY_MS = 167;
const REPEAT_MS = 33;
/** By key code, which is the same in every alphabet. @type {Record<string, string>} */
const KEYS = {
	ArrowLeft: "L",
	ArrowRight: "R",
	ArrowDown: "D",
	ArrowUp: "U",
	KeyX: "U",
	KeyZ: "C",
	KeyC: HOLD,
	Space: DROP,
};

/** @param {(letter: string) => void} act @param {Mover} mover @param {boolean} hasHold
 * @param {() => void} catchUp counts the time since the last frame, before an input changes anything */
export function listenToButtons(act, { live, signal }, hasHold, catchUp) {
	/** The time until each held shift repeats. @type {Map<string, number>} */
	const held = new Map();

	/** Of left and right, the one pressed last counts. */
	function repeating() {
		const side = [...held.keys()].filter((letter) => letter !== "D").pop();
		return [...held].filter(([letter]) => letter === "D" || letter === side);
	}

	/** @param {string} letter */
	function release(letter) {
		if (!held.has(letter)) return;
		catchUp();
		held.delete(letter);
	}

	/** @param {string} letter */
	function press(letter) {
		catchUp();
		act(letter);
		if ("LRD".includes(letter)) held.set(letter, DELAY_MS);
	}

	/** @param {KeyboardEvent} event */
	function keyDown(event) {
		// A Latin layout that has these letters elsewhere goes by what is printed on the key.
		const letter = KEYS[/^[a-z]$/i.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code];
		const owners = letter === DROP ? "dialog, input, button" : "dialog, input";
		const taken = /** @type {Element} */ (event.target).closest(owners);
		if (!letter || taken || event.altKey || event.ctrlKey || event.metaKey) return;
		if (!live(Infinity) || (letter === HOLD && !hasHold)) return;
		event.preventDefault();
		if (!event.repeat) press(letter);
	}

	/** @param {"left" | "down" | "right" | "back" | "turn" | "hold" | "drop"} name
	 * @param {string} letter @param {string} shortcut */
	function key(name, letter, shortcut) {
		return el("button", {
			className: `button ${name}`,
			title: `${t(`blocks.${name}`)} (${shortcut})`,
			ariaLabel: t(`blocks.${name}`),
			onpointerdown: () => press(letter),
			onpointerup: () => release(letter),
			onpointerleave: () => release(letter),
			// The focus stays on the board, and a long press opens no menu.
			onmousedown: () => false,
			oncontextmenu: () => false,
			// Only a keyboard or a screen reader clicks with no pointer.
			onclick({ pointerType, detail }) {
				if (pointerType || detail) return;
				press(letter);
				release(letter);
			},
		});
	}

	addEventListener("keydown", keyDown, { signal });
	addEventListener("keyup", ({ code }) => release(KEYS[code]), { signal });
	addEventListener("blur", () => held.clear(), { signal });

	const shifts = [key("left", "L", "←"), key("down", "D", "↓"), key("right", "R", "→")];
	const turns = [key("back", "C", "Z"), key("turn", "U", "X")];
	const hold = hasHold && key("hold", HOLD, "C");

	return {
		pads: [
			el("div", "pad shifts", ...shifts),
			el("div", "pad acts", ...turns, hold, key("drop", DROP, "␣")),
		],

		/** @param {boolean} free whether the falling piece may still go into the hold */
		showHold(free) {
			if (hold) hold.ariaDisabled = String(!free);
		},

		/** Until a held shift repeats. @returns {Rest} */
		rest: () => Math.min(...repeating().map(([, wait]) => wait)),

		/** @param {number} elapsed @param {(letter: string) => void} repeat */
		advance(elapsed, repeat) {
			for (const [letter, before] of repeating()) {
				let wait = before - elapsed;
				for (; wait <= 0; wait += REPEAT_MS) repeat(letter);
				held.set(letter, wait);
			}
		},
	};
}
