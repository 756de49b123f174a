// Keeps the display on for as long as a screen is shown.

/** Nobody touches a projector's computer, so it would sleep. Browsers allow this only over https,
 * and take it back when the page is hidden. @param {AbortSignal} signal */
export function keepAwake(signal) {
	async function ask() {
		const lock = await navigator.wakeLock?.request().catch(() => null);
		if (signal.aborted) lock?.release();
		else signal.addEventListener("abort", () => lock?.release());
	}
	document.addEventListener("visibilitychange", ask, { signal });
	ask();
}
