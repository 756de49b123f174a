// Builds elements. Strings become text nodes, so nothing that a player types is ever markup.

let choices = 0;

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

/** @param {Label} label @param {() => void} onclick @param {string} [look] */
export function button(label, onclick, look = "") {
	return el("button", { type: "button", className: `button ${look}`, onclick }, ...[label].flat());
}

/** @param {Label} label @param {string} href @param {string} [look] */
export function link(label, href, look = "") {
	return el("a", { href, className: `button ${look}` }, ...[label].flat());
}

/** The label of a large button or link, whose look must be "tile".
 * @param {Element} picture @param {string} title @param {string} [about] @returns {Label} */
export const tileLabel = (picture, title, about) => [
	picture,
	el("span", {}, el("strong", {}, title), about && el("small", {}, about)),
];

/** One choice among a few, as radio buttons that look like a row of tabs.
 * @template {string} Value
 * @param {string} title @param {[Value, string][]} options each with its label
 * @param {Value} picked @param {(value: Value) => void} pick */
export function choice(title, options, picked, pick) {
	const name = `choice${++choices}`;
	const labels = options.map(([value, label]) => {
		const radio = el("input", { type: "radio", name, value, checked: value === picked });
		radio.onchange = () => pick(value);
		return el("label", {}, radio, label);
	});
	return el("fieldset", "field", el("legend", {}, title), el("div", "choice", ...labels));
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
