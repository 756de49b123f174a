// A list whose items keep their elements, in as many columns as it takes to show them all.

import { el } from "../../dom.js";

/** Its style sheet sizes the type from `--columns` and `--rows`.
 * @template Item
 * @param {string} className @param {number[]} capacities the most items for one column, for two…
 * @param {(item: Item) => string} keyOf
 * @param {(item: Item) => { element: HTMLElement, update(item: Item): void }} create */
export function createGrid(className, capacities, keyOf, create) {
	const element = el("ol", `fitted ${className}`);
	const rest = el("li", "fitted-rest");
	const most = Math.max(...capacities);
	/** @type {Map<string, ReturnType<typeof create>>} */
	let cells = new Map();

	/** @param {Item[]} items @param {number} total @param {(count: number) => string} more */
	function show(items, total, more) {
		const shown = items.slice(0, total > most ? most - 1 : most);
		const before = cells;
		cells = new Map(shown.map((item) => [keyOf(item), before.get(keyOf(item)) ?? create(item)]));
		for (const item of shown) cells.get(keyOf(item))?.update(item);
		const wanted = [...cells.values()].map((cell) => cell.element);
		if (total > shown.length) {
			rest.textContent = more(total - shown.length);
			wanted.push(rest);
		}
		arrange(element, wanted);
		const columns = 1 + capacities.findIndex((capacity) => wanted.length <= capacity);
		element.dataset.columns = String(columns);
		element.style.setProperty("--columns", String(columns));
		element.style.setProperty("--rows", String(Math.ceil(wanted.length / columns) || 1));
	}

	return { element, show };
}

/** An element that is put back plays its entrance again, so those in place are left alone.
 * @param {HTMLElement} list @param {HTMLElement[]} wanted */
function arrange(list, wanted) {
	for (const child of [...list.children]) {
		if (!wanted.some((each) => each === child)) child.remove();
	}
	for (const [index, child] of wanted.entries()) {
		if (list.children[index] !== child) list.insertBefore(child, list.children[index] ?? null);
	}
}
