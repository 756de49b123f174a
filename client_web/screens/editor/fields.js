// Makes controls from a JSON Schema, so that a new setting needs only its words.

import { t, tOr } from "../../lang/text.js";
import { choice, el, setText } from "../../ui/dom.js";

/** @typedef {(name: string, property: Property, value: Value, set: (value: Value) => void) => HTMLElement} Control */

/** The control for each type of setting. @type {Record<string, Control>} */
const CONTROLS = { enum: oneOf, boolean: toggle, integer: entry, string: entry };

/** @type {Control} */
export function field(name, property, value, set) {
	const worded = tOr(`${name}.${property.minimum}`);
	const control = worded ? scale : CONTROLS[property.enum ? "enum" : (property.type ?? "string")];
	return control(name, property, value, set);
}

/** Whether a setting has only one value, like the target of a duel. @param {Property} property */
export const isFixed = ({ minimum, maximum }) => minimum !== undefined && minimum === maximum;

/** @param {string} name */
export const settingName = (name) => tOr(`setting.${name}`, name);
/** @param {Value} option */
export const optionName = (option) => tOr(`option.${option}`, String(option));

/** Whether the control for `property` can show `value`.
 * @param {Property} property @param {unknown} value */
export function suits(property, value) {
	if (property.enum) return property.enum.some((option) => option === value);
	return typeof value === typeof property.default;
}

/** What a typed value has to be, or nothing if it is that. @param {Property} property @param {Value} value */
export function complaint({ type, minimum = 0, maximum = Infinity, maxLength }, value) {
	if (maxLength && [...String(value)].length > maxLength) return t("editor.length", { maxLength });
	const fits = Number.isInteger(value) && Number(value) >= minimum && Number(value) <= maximum;
	return type === "integer" && !fits ? t("editor.range", { minimum, maximum }) : "";
}

/** An empty box must not be taken for 0. @param {HTMLInputElement} input */
export const readInput = ({ type, value }) => (type === "number" && value ? Number(value) : value);

/** @type {Control} */
function oneOf(name, property, value, set) {
	/** @type {[string, string][]} */
	const options = (property.enum ?? []).map((option) => [option, optionName(option)]);
	return choice(settingName(name), options, String(value), set);
}

/** A number that has a word for each of its values. @type {Control} */
function scale(name, { minimum = 0, maximum = 0 }, value, set) {
	const numbers = Array.from({ length: maximum - minimum + 1 }, (_, i) => String(minimum + i));
	/** @type {[string, string][]} */
	const options = numbers.map((number) => [number, tOr(`${name}.${number}`, number)]);
	return choice(settingName(name), options, String(value), (picked) => set(Number(picked)));
}

/** @type {Control} */
function toggle(name, _property, value, set) {
	const box = el("input", { name, type: "checkbox", role: "switch", checked: Boolean(value) });
	box.onchange = () => set(box.checked);
	return el("label", "switch", settingName(name), box);
}

/** @type {Control} */
function entry(name, property, value, set) {
	const input = el("input", { name, spellcheck: false, autocapitalize: "off" });
	const { type, minimum: min, maximum: max } = property;
	if (type === "integer") Object.assign(input, { type: "number", inputMode: "numeric", min, max });
	const warning = el("small", { className: "warning", ariaLive: "polite" });
	function judge() {
		setText(warning, complaint(property, readInput(input)));
		input.ariaInvalid = String(Boolean(warning.textContent));
	}
	input.value = String(value);
	input.oninput = () => {
		judge();
		set(readInput(input));
	};
	judge();
	return el("label", `field maker-${type}`, settingName(name), input, warning);
}
