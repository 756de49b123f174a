// A set-up as the text of a link: JSON in URL-safe base64, which no chat program cuts or rewrites.

import { BOTS } from "../../ui/presets.js";
import { suits } from "./fields.js";

/** What a room has besides its mode's settings. @type {Properties} */
export const ROOM = {
	opponent: { enum: ["friend", ...BOTS], default: "friend" },
	seed: { type: "string", default: "" },
	public: { type: "boolean", default: false },
	watch: { type: "boolean", default: false },
};

/** @param {Setup} setup */
export function hashOf(setup) {
	const bytes = new TextEncoder().encode(JSON.stringify(setup));
	const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
	return `#setup=${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** Null if the text is damaged, or holds anything that the form cannot show.
 * @param {string} text @param {Schemas} schemas @returns {Setup | null} */
export function readSetup(text, schemas) {
	try {
		const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
		const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
		const setup = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
		const { settings, ...room } = setup;
		const { mode, level, ...rules } = settings;
		const { properties } = schemas[mode];
		const rows = !level || ("level" in properties && level.every(isText));
		return properties && rows && allSuit(properties, rules) && allSuit(ROOM, room) ? setup : null;
	} catch {
		return null;
	}
}

/** @param {unknown} value */
const isText = (value) => typeof value === "string";

/** @param {Properties} properties @param {object} values */
const allSuit = (properties, values) =>
	Object.entries(values).every(
		([name, value]) => name in properties && suits(properties[name], value),
	);
