// The remembered switches.

import { t } from "../lang/text.js";
import { button, el } from "./dom.js";
import { prefer, preferences, theme } from "./preferences.js";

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
	const flip = signed("◐", t("switch.theme"), () =>
		prefer({ theme: theme() === "dark" ? "light" : "dark" }),
	);
	return el("div", "switches", toggle("sound", "♪"), toggle("hints", "✦"), flip);
}

/** @param {string} sign @param {string} title @param {() => void} press */
const signed = (sign, title, press) =>
	Object.assign(button(sign, press, "small"), { title, ariaLabel: title });
