// Sees to it that a press does what was meant, when controls come and go around a race.

const QUIET_MS = 600;
/** Someone who is still tapping after this long means it. */
const LONGEST_MS = 2500;

/** Keeps a control that has just appeared from being pressed, until the tapping has stopped.
 * @param {HTMLElement} control */
export function holdBack(control) {
	const until = performance.now() + LONGEST_MS;
	const held = new AbortController();
	let timer = 0;

	function wait() {
		clearTimeout(timer);
		timer = setTimeout(release, Math.min(QUIET_MS, until - performance.now()));
	}

	function release() {
		held.abort();
		control.inert = false;
	}

	control.inert = true;
	for (const type of ["pointerdown", "pointerup"]) {
		addEventListener(type, wait, { capture: true, signal: held.signal });
	}
	wait();
}

/** In a race, a button that is clicked does not keep the focus. The board takes it before the click
 * is handled, so a dialog that the click opens gives it back there too.
 * @param {App} app @param {HTMLElement} stage */
export function keepKeysOnBoard({ session, signal }, stage) {
	/** @param {MouseEvent} event */
	function refocus({ target, detail }) {
		// A keyboard or a screen reader stays on the race's own buttons, to press them again.
		const steering = !detail && stage.contains(/** @type {Node} */ (target));
		if (steering || session.state.room?.phase !== "playing") return;
		/** @type {HTMLElement | null} */
		const board = stage.querySelector(".near .board");
		board?.focus({ preventScroll: true });
	}

	addEventListener("click", refocus, { capture: true, signal });
}
