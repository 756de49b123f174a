// Asks for the player's name: a field for the lobby, and a screen for a newcomer with an invite.

import { el, form, headline } from "../dom.js";
import { t } from "../text.js";
import { banner } from "./banner.js";

/** @param {Identity} identity */
export function nameField({ profile, remember }) {
	const input = el("input", { value: profile.name ?? "", maxLength: 24, dir: "auto" });
	input.oninput = () => remember({ name: input.value.trim() });
	return { input, element: el("label", "field", t("name.label"), input) };
}

/** @param {App} app @param {() => void} accept @returns {Mounted} */
export function mountInvitation({ identity }, accept) {
	const card = form(
		"card",
		accept,
		headline(t("name.invited")),
		nameField(identity).element,
		el("button", "button primary", t("name.accept")),
	);
	return { element: el("main", "lobby", banner(), card), unmount() {} };
}
