// The one menu: sound, hints, the theme and the language.

import { t } from "../lang/text.js";
import { openDialog } from "./dialog.js";
import { button, choice, el } from "./dom.js";
import { icon } from "./icons.js";
import { prefer, preferences } from "./preferences.js";

/** Each is named in itself, so that its readers can find it from any other. */
const LANGUAGES = {
	en: "English",
	"zh-Hans": "简体中文",
	"zh-Hant": "繁體中文",
	ko: "한국어",
	ru: "Русский",
};

/** @type {() => Child[]} */
let always = () => [];

/** @param {() => Child[]} items what the menu of every screen ends with */
export function endMenusWith(items) {
	always = items;
}

/** @param {() => Child[]} [more] what a screen adds below the settings */
export function menuButton(more = () => []) {
	const open = () => {
		const settings = [toggle("sound"), toggle("hints"), themes(), languages()];
		openDialog(t("menu"), ...settings, ...more(), ...always());
	};
	const control = button([icon("menu"), t("menu")], open, "quiet small menu");
	control.ariaHasPopup = "dialog";
	return control;
}

/** @param {"sound" | "hints"} name */
function toggle(name) {
	const box = el("input", { type: "checkbox", role: "switch", checked: preferences[name] });
	box.onchange = () => prefer({ [name]: box.checked });
	return el("label", "switch", t(`menu.${name}`), box);
}

export function themes() {
	const names = /** @type {const} */ (["auto", "light", "dark"]);
	return choice(
		t("menu.theme"),
		names.map((name) => [name, t(`theme.${name}`)]),
		preferences.theme ?? "auto",
		(theme) => prefer({ theme: theme === "auto" ? undefined : theme }),
	);
}

/** Words are loaded with their screens, so a new language takes a reload. A match carries on. */
export function languages() {
	const options = Object.entries(LANGUAGES).map(([value, name]) =>
		el("option", { value, lang: value, selected: value === document.documentElement.lang }, name),
	);
	const list = el("select", {}, ...options);
	list.onchange = () => {
		prefer({ language: list.value });
		location.reload();
	};
	return el("label", "field", t("menu.language"), list);
}
