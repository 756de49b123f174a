// Reads a mouse, fingers or a pen on a board as taps and drags.

/** How far a press must travel, in cells, to be a drag. */
const THRESHOLD = 0.35;

/** @param {BoardView} board @param {Gestures} gestures */
export function listenToPointer({ element, locate }, gestures) {
	/** Where each pointer went down, oldest first. Any of them may be the one that plays.
	 * @type {Map<number, Point>} */
	const presses = new Map();
	let latest = NaN;

	/** A finger that was down all through another's gesture is resting, and makes none itself.
	 * @param {number} id */
	function finish(id) {
		for (const older of presses.keys()) {
			presses.delete(older);
			if (older === id) return;
		}
	}

	/** @param {PointerEvent} event */
	const points = (event) => event.pointerType !== "touch" || event.pointerId === latest;

	element.onpointerdown = (event) => {
		if (event.button !== 0) return;
		latest = event.pointerId;
		presses.set(latest, locate(event));
		element.setPointerCapture(latest);
		gestures.point?.(locate(event));
	};
	element.onpointermove = (event) => {
		const { x, y } = locate(event);
		if (points(event)) gestures.point?.({ x, y });
		const press = presses.get(event.pointerId);
		if (!press) return;
		const [dx, dy] = [x - press.x, y - press.y];
		if (Math.max(Math.abs(dx), Math.abs(dy)) < THRESHOLD) return;
		const [stepX, stepY] = Math.abs(dx) > Math.abs(dy) ? [Math.sign(dx), 0] : [0, Math.sign(dy)];
		finish(event.pointerId);
		gestures.drag(Math.floor(press.x), Math.floor(press.y), stepX, stepY);
	};
	element.onpointerup = ({ pointerId }) => {
		const press = presses.get(pointerId);
		if (!press) return;
		finish(pointerId);
		gestures.tap(Math.floor(press.x), Math.floor(press.y));
	};
	element.onpointercancel = ({ pointerId }) => {
		presses.delete(pointerId);
	};
	element.onpointerleave = (event) => {
		if (points(event)) gestures.point?.(null);
	};
	// A long press would open a menu, and that cancels every finger.
	element.oncontextmenu = () => false;
}
