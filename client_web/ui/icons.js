// Small line drawings, in the colour of the text around them.

/** Each is a path on a square of 24. Those that only one screen needs are kept with that screen. */
const ICONS = {
	back: "M15 5l-7 7 7 7",
	next: "M9 5l7 7-7 7",
	close: "M6 6l12 12M18 6L6 18",
	menu: "M4 7h16M4 12h16M4 17h16",
	play: "M8 5v14l11-7z",
	share: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
	watch: "M2 12q10-13 20 0-10 13-20 0zM12 9.5a2.5 2.5 0 1 0 .01 0",
	help: "M8 9a4 4 0 1 1 6 3.5q-2 1-2 3M12 20v.01",
	crowd:
		"M12 5a3 3 0 1 0 .01 0M7 20a5 5 0 0 1 10 0M4.5 9v.01M19.5 9v.01M2 17q0-3 3-4M22 17q0-3-3-4",
	star: "M12 2l3 6.6 7.2.8-5.4 4.9 1.5 7.1L12 17.8l-6.3 3.6 1.5-7.1L1.8 9.4 9 8.6z",
	calendar: "M4 6h16v14H4zM8 3v5M16 3v5M9 14l2 2 4-4",
	cup: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H4q0 5 3 5M17 6h3q0 5-3 5M12 15v5M8 20h8",
};

/** @param {string} tag @param {Record<string, string | number>} attributes @param {Element[]} parts */
export function shape(tag, attributes, ...parts) {
	const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
	for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
	element.append(...parts);
	return element;
}

/** @param {string} d a path on a square of 24 */
export const glyph = (d) =>
	shape(
		"svg",
		{ class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
		shape("path", { d }),
	);

/** @param {keyof typeof ICONS} name */
export const icon = (name) => glyph(ICONS[name]);
