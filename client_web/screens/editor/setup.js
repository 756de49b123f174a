// From a draft to the set-up that it stands for and to that set-up's link, and back.

import { isFight } from "../../session/room.js";
import { BOTS } from "../../ui/presets.js";
import { complaint, isFixed, suits } from "./fields.js";
import { areGoals, goalsFor } from "./goals/goals.js";
import { hasIce, iceOf } from "./goals/ice.js";
import { blank, DEALT, sizeOf, typed } from "./rows.js";

/** What a room has besides its mode's settings. @type {Properties} */
export const ROOM = {
	opponent: { enum: ["friend", ...BOTS], default: "friend" },
	seed: { type: "string", maxLength: 64, default: "" },
	public: { type: "boolean", default: false },
	watch: { type: "boolean", default: false },
};

/** @param {string} mode @param {Schemas} schemas */
export const takesLevel = (mode, schemas) => "level" in schemas[mode].properties;

/** The settings that are one plain value each, which the level, its ice and its goals are not.
 * @param {string} mode @param {Schemas} schemas */
export function plainSettings(mode, schemas) {
	const { level, ice, goals, ...properties } = schemas[mode].properties;
	return properties;
}

/** Every plain setting of the draft's mode and room, with the defaults filled in.
 * @param {Draft} draft @param {Schemas} schemas @returns {Values} */
export function valuesOf({ mode, values, level }, schemas) {
	const [hasLevel, properties] = [takesLevel(mode, schemas), plainSettings(mode, schemas)];
	const all = Object.entries({ ...properties, ...ROOM }).map(([name, property]) => [
		name,
		isFixed(property) ? property.default : (values[name] ?? property.default),
	]);
	return { ...Object.fromEntries(all), ...(hasLevel && sizeOf(level.rows)) };
}

/** @param {Draft} draft @param {Schemas} schemas @returns {Setup} */
export function setupOf(draft, schemas) {
	const [level, properties] = [takesLevel(draft.mode, schemas), plainSettings(draft.mode, schemas)];
	const values = valuesOf(draft, schemas);
	/** @param {Properties} part */
	const chosen = (part) =>
		Object.fromEntries(
			Object.keys(part)
				.filter((name) => values[name] !== part[name].default)
				.map((name) => [name, values[name]]),
		);
	const { width, height, ...rules } = properties;
	const { rows } = draft.level;
	// An unpainted board needs only its size. One of a wrong size is sent, to be refused at a cell.
	const plain =
		rows.every((row) => row === DEALT.repeat(Number(values.width))) &&
		!complaint(width, values.width) &&
		!complaint(height, values.height);
	const settings = level && !plain ? { ...chosen(rules), level: rows } : chosen(properties);
	const ice = level && !isFight(values) ? iceOf(draft.level) : [];
	const goals = goalsFor(draft.goals ?? {}, values, level);
	const quest = { ...(hasIce(ice) && { ice }), ...(goals && { goals }) };
	return { settings: { mode: draft.mode, ...settings, ...quest }, ...chosen(ROOM) };
}

/** The same game with no opponent. One that goals or moves will end has a clock only if it was set.
 * @param {Setup} setup @returns {Setup} */
export function alone({ settings, opponent, watch, ...room }) {
	const untimed = settings.goals || settings.moves;
	return { ...room, solo: true, settings: untimed ? { seconds: 0, ...settings } : settings };
}

/** @param {Setup} setup @param {Schemas} schemas @returns {Draft} */
export function draftOf({ settings, ...room }, schemas) {
	const [usual] = Object.keys(schemas);
	const { mode = usual, level, ice, goals, ...rules } = settings;
	const hasLevel = takesLevel(mode, schemas);
	const { properties } = schemas[hasLevel ? mode : usual];
	const { width, height, ...others } = rules;
	const size = {
		width: (hasLevel && width) || Number(properties.width.default),
		height: (hasLevel && height) || Number(properties.height.default),
	};
	return {
		mode,
		values: /** @type {Values} */ ({ ...(hasLevel ? others : rules), ...room }),
		level: {
			...(typed(level?.join("\n") ?? "") ?? blank(size)),
			ice: typed(ice?.join("\n") ?? "")?.rows,
		},
		goals: goals ?? undefined,
	};
}

/** JSON in URL-safe base64, which no chat program cuts or rewrites. @param {Setup} setup */
export function hashOf(setup) {
	const bytes = new TextEncoder().encode(JSON.stringify(setup));
	const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
	return `#setup=${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** Null if the text is damaged, or holds anything that the screen cannot show.
 * @param {string} text @param {Schemas} schemas @returns {Setup | null} */
export function readSetup(text, schemas) {
	try {
		const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
		const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
		const setup = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
		const { settings, ...room } = setup;
		const { mode, level, ice, goals, ...rules } = settings;
		const { properties } = schemas[mode];
		const rows = [level, ice].every(
			(part) => !part || ("level" in properties && part.every(isText)),
		);
		return properties &&
			rows &&
			areGoals(goals ?? {}) &&
			allSuit(properties, rules) &&
			allSuit(ROOM, room)
			? setup
			: null;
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
