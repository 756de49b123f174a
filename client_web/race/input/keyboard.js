// Reads the keys on a board: arrows move a cursor, Space or Enter picks, Escape lets go.

/** @type {Record<string, Pair>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {BoardView} board @param {Keys} keys */
export function listenToKeys({ element, width, height, mark }, keys) {
	let [x, y] = [width >> 1, height >> 1];
	const showCursor = () => mark({ cursor: [y * width + x] });
	const hideCursor = () => mark({ cursor: [] });

	element.onkeydown = (event) => {
		const { key } = event;
		if (event.altKey || event.ctrlKey || event.metaKey) return;
		if (key in ARROWS) {
			const [dx, dy] = ARROWS[key];
			keys.push(x, y, dx, dy);
			x = Math.max(0, Math.min(width - 1, x + dx));
			y = Math.max(0, Math.min(height - 1, y + dy));
		} else if (key === " " || key === "Enter") {
			if (!event.repeat) keys.pick(x, y);
		} else if (key === "Escape") mark({ selected: [] });
		else return;
		event.preventDefault();
		showCursor();
	};
	element.onfocus = () => element.matches(":focus-visible") && showCursor();
	element.onblur = hideCursor;
	element.addEventListener("pointerdown", hideCursor);
}
