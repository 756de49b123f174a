// Tells a player whose login is missing or refused how to get in.

import { explain, t } from "../../lang/text.js";
import { signOut } from "../../session/login.js";
import { openDialog } from "../../ui/dialog.js";
import { button, el } from "../../ui/dom.js";

/** @param {Refusal} refusal @returns {Promise<HTMLDialogElement>} */
export async function askToSignIn(refusal) {
	/** @type {{required: boolean, url: string | null}} */
	const { required, url } = await (await fetch("api/login")).json();
	const site = url ? new URL(url) : null;
	site?.searchParams.set("next", location.href);
	return openDialog(
		t("login.title"),
		el("p", {}, explain(refusal)),
		site
			? el("a", { className: "button primary", href: site.href }, t("login.title"))
			: el("p", "muted", t("login.where")),
		!required && button(t("login.without"), signOut),
	);
}
