// Asks the browser for a frame only when there is something to draw.

/**
 * Calls `draw` in the next frame, and from then on as its answers and `wake` demand.
 * @param {() => Rest} draw @param {AbortSignal} signal ends it for good
 * @returns {() => void} `wake`, which asks for a frame because something has changed
 */
export function drawOnDemand(draw, signal) {
	/** It stays set while `draw` runs, whose answer covers the changes that it makes itself. */
	let frame = 0;
	let timer = 0;

	function wake() {
		if (frame || signal.aborted) return;
		clearTimeout(timer);
		frame = requestAnimationFrame(run);
	}

	function run() {
		let rest = Infinity;
		try {
			if (!signal.aborted) rest = draw();
		} finally {
			frame = 0;
		}
		// The timer only asks for a frame, so a hidden page does nothing until it is seen again.
		if (rest <= 0) wake();
		else if (rest < Infinity) timer = setTimeout(wake, Math.ceil(rest));
	}

	wake();
	return wake;
}
