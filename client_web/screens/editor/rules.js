// The part of the form that depends on the mode: its settings, and its level if it takes one.

import { t } from "../../lang/text.js";
import { el } from "../../ui/dom.js";
import { createFields } from "./fields.js";
import { createLevelEditor } from "./level.js";

/** @param {Properties} properties @param {Chosen} settings @param {() => void} painted */
export function createRules({ level: takesLevel, ...properties }, settings, painted) {
	const { fields, changed } = createFields(properties, settings);
	const level = takesLevel && createLevelEditor(fields, settings.level, painted);
	const { width, height, ...others } = fields;
	return {
		rules: fieldGrid(others),
		board: el(
			"div",
			"part",
			el("h2", {}, t("editor.board")),
			fieldGrid({ width, height }),
			level?.element,
		),
		/** @param {Point | null} fault */
		mark: (fault) => level?.mark(fault),
		/** @returns {Chosen} */
		read() {
			const rows = level?.read();
			return { mode: settings.mode, ...changed(), ...(rows && { level: rows }) };
		},
	};
}

/** @param {Record<string, Field>} fields */
export const fieldGrid = (fields) =>
	el("div", "fields", ...Object.values(fields).map(({ element }) => element));
