// A level as rows of cells. They hold whatever was typed: judging a level is the server's job.

export const DEALT = "?";

/** Reads rows as people type them, on any keyboard. @param {string} text */
export function parseRows(text) {
	return text
		.normalize("NFKC") // Full-width characters become plain ones, and "…" three full stops.
		.replaceAll("。", ".")
		.split(/[\n\r\u0085\u2028\u2029]/)
		.map((line) => [...line.replace(/[\s\p{Cf}]/gu, "")])
		.filter((row) => row.length);
}

/** Keeps the top left corner, and fills new cells with gems to be dealt.
 * @param {string[][]} rows @param {number} width @param {number} height */
export const resized = (rows, width, height) =>
	Array.from({ length: height }, (_, y) =>
		Array.from({ length: width }, (_, x) => rows[y]?.[x] ?? DEALT),
	);
