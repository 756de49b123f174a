// Builds elements. Strings become text nodes, so nothing that a player types is ever markup.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string | Partial<HTMLElementTagNameMap[Tag]>} [properties] or just the class names
 * @param {Child[]} children
 */
export function el(tag, properties = {}, ...children) {
	const element = document.createElement(tag);
	Object.assign(element, typeof properties === "string" ? { className: properties } : properties);
	fill(element, ...children);
	return element;
}

/** Replaces the children; `false` and `null` stand for none.
 * @param {Element} element @param {Child[]} children */
export function fill(element, ...children) {
	element.replaceChildren(...children.flatMap((child) => child || []));
}

/** Shows a card. The focus keeps to a control with the same words, or goes to the headline.
 * @param {Element} element @param {HTMLElement} card */
export function present(element, card) {
	const focused = document.activeElement;
	fill(element, card);
	if (focused?.isConnected && focused.closest("dialog, .bar")) return;
	const controls = /** @type {NodeListOf<HTMLElement>} */ (card.querySelectorAll(".button"));
	const same = [...controls].find((control) => control.textContent === focused?.textContent);
	(same ?? card.querySelector("h2"))?.focus();
}

/** @param {string} text */
export const headline = (text) => el("h2", { className: "headline", tabIndex: -1 }, text);

/** Cheap enough to call on every frame. @param {Element} element @param {string} text */
export function setText(element, text) {
	if (element.textContent !== text) element.textContent = text;
}

/** @param {string} label @param {() => void} onclick @param {string} [look] */
export function button(label, onclick, look = "") {
	return el("button", { type: "button", className: `button ${look}`, onclick }, label);
}

/** @param {string} label @param {string} href @param {string} [look] */
export function link(label, href, look = "") {
	return el("a", { href, className: `button ${look}` }, label);
}

/** @param {string} className @param {() => void} submit @param {Child[]} children */
export function form(className, submit, ...children) {
	const element = el("form", className, ...children);
	element.onsubmit = (event) => {
		event.preventDefault();
		submit();
	};
	return element;
}

/** Resolves once what is in the document now has been painted. Work that can wait, waits for this. */
export const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
