// The field for the player's name. While it is empty, it shows the name that the server made up.

import { t } from "../../lang/text.js";
import { el } from "../dom.js";
import { localName } from "./names.js";

/** @param {App} app */
export function nameField({ identity, session, signal }) {
	const input = el("input", { value: identity.profile.name ?? "", maxLength: 24, dir: "auto" });
	input.oninput = () => identity.remember({ name: input.value.trim() });
	identity.subscribe(() => {
		if (input.value.trim() !== identity.profile.name) input.value = identity.profile.name ?? "";
	}, signal);
	const suggest = () => {
		const { name = "", name_fixed = false } = session.state.welcome ?? {};
		input.placeholder = localName(name);
		input.readOnly = name_fixed;
		if (name_fixed) input.value = name;
	};
	session.subscribe((_, { type }) => type === "welcome" && suggest(), signal);
	suggest();
	return el("label", "field", t("name.label"), input);
}
