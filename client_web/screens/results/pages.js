// Puts a long list in the document a part at a time. An arena can have 20,000 matches.

import { t } from "../../lang/text.js";
import { button, fill } from "../../ui/dom.js";

const PAGE = 120;

/** @template Item
 * @param {HTMLElement} list @param {(item: Item, before?: Item) => HTMLElement[]} render */
export function createPages(list, render) {
	/** @type {Item[]} */
	let items = [];
	let shown = 0;
	const more = button(t("results.more"), () => {
		const last = list.lastElementChild;
		extend();
		last?.nextElementSibling?.querySelector("a")?.focus();
	});

	function extend() {
		const page = items.slice(shown, shown + PAGE);
		list.append(...page.flatMap((item, index) => render(item, items[shown + index - 1])));
		shown += page.length;
		more.hidden = shown === items.length;
	}

	/** @param {Item[]} all */
	function show(all) {
		[items, shown] = [all, 0];
		fill(list);
		extend();
	}

	return { more, show };
}
