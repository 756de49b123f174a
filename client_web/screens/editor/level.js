// The level editor: a grid, its text and its size, each kept in step with the others.

import { t } from "../../lang/text.js";
import { button, el } from "../../ui/dom.js";
import { createPalette } from "./brushes.js";
import { createGrid } from "./grid.js";
import { DEALT, parseRows, resized } from "./rows.js";

/**
 * @param {Record<string, Field>} fields the mode's other settings
 * @param {string[] | null | undefined} level
 * @param {() => void} painted called after a change that fires no `input` event
 */
export function createLevelEditor({ width, height, kinds, specials }, level, painted) {
	const palette = createPalette(Boolean(specials));
	const grid = createGrid(paint);
	const text = el("textarea", { name: "level", rows: 8, spellcheck: false, autocapitalize: "off" });
	/** @type {string[][]} */
	let rows = [];
	const lines = () => rows.map((row) => row.join(""));

	/** The text is left as it was typed. */
	function readText() {
		rows = parseRows(text.value);
		if (!rows.length) rows = resized([], ...size());
		width.control.value = String(rows[0].length);
		height.control.value = String(rows.length);
		grid.show(rows);
	}

	/** @param {string[][]} next */
	function write(next) {
		rows = next;
		text.value = lines().join("\n");
		grid.show(rows);
	}

	/** A size that is out of range gives way to the nearest that is allowed. @returns {Pair} */
	function size() {
		const [across, down] = [width, height].map(({ control, read }) => {
			const { min, max } = /** @type {HTMLInputElement} */ (control);
			return Math.min(Number(max), Math.max(Number(min), Math.round(Number(read()))));
		});
		return [across, down];
	}

	/** @param {number} x @param {number} y */
	function paint(x, y, cell = palette.brush()) {
		if (rows[y][x] === cell) return;
		while (rows[y].length < x) rows[y].push(DEALT);
		rows[y][x] = cell;
		write(rows);
		painted();
	}

	function clear() {
		write(resized([], ...size()));
		painted();
	}

	/** On `change`, not `input`: the 1 of a typed 10 must not cut the level down.
	 * @this {HTMLInputElement} */
	function resize() {
		if (this.validity.valid) write(resized(rows, ...size()));
	}

	const offerColours = () => palette.offer(Number(kinds.read()));
	text.oninput = readText;
	kinds.control.oninput = offerColours;
	for (const { control } of [width, height]) control.addEventListener("change", resize);
	text.value = (level ?? []).join("\n");
	readText();
	offerColours();

	return {
		element: el(
			"div",
			"part",
			palette.element,
			grid.element,
			el("small", "muted", t("level.advice")),
			el("label", "field", t("level.text"), text),
			el("small", "muted", t("level.legend")),
			button(t("level.clear"), clear, "small"),
		),
		mark: grid.mark,

		/** Nothing for an unpainted board, which its size says all about. */
		read() {
			const plain = DEALT.repeat(rows[0].length);
			return lines().every((line) => line === plain) ? undefined : lines();
		},
	};
}
