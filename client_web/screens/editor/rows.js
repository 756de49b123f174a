// A level as rows of cells. They hold whatever was typed: judging a level is the server's job.

export const DEALT = "?";
/** More than any level has. The rest of a stray paste would only flood the page and the socket. */
const LONGEST_SIDE = 16;

/** Reads rows as people type them, on any keyboard. @param {string} text */
export function parseRows(text) {
	return text
		.normalize("NFKC") // Full-width characters become plain ones, and "…" three full stops.
		.replaceAll("。", ".")
		.split(/[\n\r\u0085\u2028\u2029]/)
		.map((line) => [...line.replace(/[\s\p{Cf}]/gu, "")].slice(0, LONGEST_SIDE))
		.filter((row) => row.length)
		.slice(0, LONGEST_SIDE);
}

/** @param {string[]} rows */
export const sizeOf = (rows) => ({
	width: Math.max(0, ...rows.map((row) => [...row].length)),
	height: rows.length,
});

/** @param {{ width: number, height: number }} size @param {(x: number, y: number) => string} cell */
export function rowsOf({ width, height }, cell) {
	const along = (/** @type {number} */ side) =>
		Array.from({ length: Math.max(1, Math.min(side, LONGEST_SIDE)) }, (_, index) => index);
	return along(height).map((y) =>
		along(width)
			.map((x) => cell(x, y))
			.join(""),
	);
}

/** @param {{ width: number, height: number }} size @returns {DraftLevel} */
export const blank = (size) => ({ rows: rowsOf(size, () => DEALT), spare: [] });

/** Null if the text has no cells. @param {string} text @returns {DraftLevel | null} */
export function typed(text) {
	const rows = parseRows(text).map((row) => row.join(""));
	return rows.length ? { rows, spare: [] } : null;
}

/** Keeps the top left corner. A new cell is what it last was, or else a gem to be dealt.
 * @param {DraftLevel} level @param {{ width?: number, height?: number }} sides @returns {DraftLevel} */
export function resized({ rows, spare, ice }, sides) {
	/** @param {number} x @param {number} y */
	const cell = (x, y) => [...(rows[y] ?? "")][x] ?? [...(spare[y] ?? "")][x] ?? DEALT;
	const { width } = sizeOf([...rows, ...spare]);
	return {
		rows: rowsOf({ ...sizeOf(rows), ...sides }, cell),
		spare: rowsOf({ width, height: Math.max(rows.length, spare.length) }, cell),
		ice,
	};
}

/** @param {DraftLevel} level @param {Point} place @param {string} cell @returns {DraftLevel} */
export function painted(level, { x, y }, cell) {
	const { rows } = level;
	const cells = [...rows[y]];
	while (cells.length < x) cells.push(DEALT);
	cells[x] = cell;
	return { ...level, rows: rows.map((row, index) => (index === y ? cells.join("") : row)) };
}
