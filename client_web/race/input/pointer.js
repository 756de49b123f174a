// Reads a mouse, finger or pen on a board as taps and drags.

/** How far a press must travel, in cells, to be a drag. */
const THRESHOLD = 0.35;

/** @param {BoardView} board @param {Gestures} gestures */
export function listenToPointer({ element, locate }, gestures) {
	/** @type {{id: number, x: number, y: number} | null} */
	let press = null;

	element.onpointerdown = (event) => {
		if (event.button !== 0 || !event.isPrimary) return;
		press = { id: event.pointerId, ...locate(event) };
		element.setPointerCapture(event.pointerId);
	};
	element.onpointermove = (event) => {
		if (press?.id !== event.pointerId) return;
		const { x, y } = locate(event);
		const [dx, dy] = [x - press.x, y - press.y];
		if (Math.max(Math.abs(dx), Math.abs(dy)) < THRESHOLD) return;
		const [stepX, stepY] = Math.abs(dx) > Math.abs(dy) ? [Math.sign(dx), 0] : [0, Math.sign(dy)];
		gestures.drag(Math.floor(press.x), Math.floor(press.y), stepX, stepY);
		press = null;
	};
	element.onpointerup = (event) => {
		if (press?.id !== event.pointerId) return;
		gestures.tap(Math.floor(press.x), Math.floor(press.y));
		press = null;
	};
	element.onpointercancel = () => {
		press = null;
	};
}
