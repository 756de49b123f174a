// The field for the player's name. While it is empty, it shows the name that the server made up.

import { t } from "../../lang/text.js";
import { el, setText } from "../dom.js";
import { localName } from "./names.js";

/** @param {App} app */
export function nameField({ identity, session, signal }) {
	const input = el("input", { value: identity.profile.name ?? "", maxLength: 24, dir: "auto" });
	const note = el("small", { role: "status" });
	input.oninput = () => {
		identity.remember({ name: input.value.trim() });
		setText(note, "");
	};
	identity.subscribe(() => {
		const { name = "" } = identity.profile;
		if (!input.readOnly && input.value.trim() !== name) input.value = name;
	}, signal);
	const suggest = () => {
		const { name = "", name_fixed = false, name_refused } = session.state.welcome ?? {};
		setText(note, name_fixed ? t("name.fixed") : name_refused ? t("error.name_refused") : "");
		input.placeholder = localName(name);
		input.readOnly = name_fixed;
		if (name_fixed) input.value = localName(name);
	};
	session.subscribe((_, { type }) => type === "welcome" && suggest(), signal);
	suggest();
	return el("div", "field", el("label", "field", t("name.label"), input), note);
}
