// The remembered switches, and the button that opens the help.

import { button, el } from "../dom.js";
import { prefer, preferences } from "../preferences.js";
import { t } from "../text.js";

const systemDark = matchMedia("(prefers-color-scheme: dark)");
const theme = () => preferences.theme ?? (systemDark.matches ? "dark" : "light");

function applyTheme() {
	document.documentElement.dataset.theme = theme();
}

systemDark.onchange = applyTheme;
applyTheme();

export function switches() {
	/** @param {"sound" | "hints"} name @param {string} sign */
	const toggle = (name, sign) => {
		const control = signed(sign, t(`switch.${name}`), () => {
			prefer({ [name]: !preferences[name] });
			control.ariaPressed = String(preferences[name]);
		});
		control.ariaPressed = String(preferences[name]);
		return control;
	};
	const flip = signed("◐", t("switch.theme"), () => {
		prefer({ theme: theme() === "dark" ? "light" : "dark" });
		applyTheme();
	});
	return el("div", "switches", toggle("sound", "♪"), toggle("hints", "✦"), flip);
}

/** @param {string} sign @param {string} title @param {() => void} press */
const signed = (sign, title, press) =>
	Object.assign(button(sign, press, "small"), { title, ariaLabel: title });

export const helpButton = () => button(t("help.title"), openHelp, "small");

const openHelp = async () => (await import("./help.js")).openHelp();
