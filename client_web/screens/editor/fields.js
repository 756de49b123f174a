// Makes form controls from a JSON Schema, so that a new setting needs only its words.

import { tOr } from "../../lang/text.js";
import { el } from "../../ui/dom.js";

/**
 * @param {Properties} properties
 * @param {object} values those left out start at their defaults
 */
export function createFields(properties, values) {
	const given = /** @type {Record<string, Value>} */ (values);
	const entries = Object.entries(properties);
	const fields = Object.fromEntries(
		entries.map(([name, property]) => [name, field(name, property, given[name])]),
	);
	return {
		fields,
		/** The values that differ from their defaults. */
		changed: () =>
			Object.fromEntries(
				entries.flatMap(([name, property]) => {
					const value = fields[name].read();
					return value === property.default ? [] : [[name, value]];
				}),
			),
	};
}

/** Whether the control for `property` can show `value`.
 * @param {Property} property @param {unknown} value */
export function suits(property, value) {
	if (property.enum) return property.enum.some((option) => option === value);
	return typeof value === typeof property.default;
}

/** @param {string} name @param {Property} property @returns {Field} */
function field(name, property, value = property.default) {
	const label = tOr(`setting.${name}`, name);
	if (property.type === "boolean") {
		const control = el("input", { name, type: "checkbox", checked: Boolean(value) });
		return { control, element: el("label", "tick", control, label), read: () => control.checked };
	}
	const control = controlFor(property);
	Object.assign(control, { name, value });
	// An emptied number reads as 0, and `required` keeps that from being sent.
	const read = () => (property.type === "integer" ? Number(control.value) : control.value);
	return { control, element: el("label", "field", label, control), read };
}

/** @param {Property} property */
function controlFor({ type, enum: options, minimum, maximum }) {
	if (options) {
		return el(
			"select",
			{},
			...options.map((name) => new Option(tOr(`option.${name}`, name), name)),
		);
	}
	if (type !== "integer") return el("input", { spellcheck: false, autocapitalize: "off" });
	return el("input", {
		type: "number",
		min: `${minimum ?? ""}`,
		max: `${maximum ?? ""}`,
		required: true,
	});
}
