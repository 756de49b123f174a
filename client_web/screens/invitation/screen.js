// Asks a newcomer who has followed a link for their name, and then sends them on.

import { t } from "../../lang/text.js";
import { banner } from "../../ui/art/banner.js";
import { el, form, headline } from "../../ui/dom.js";
import { nameField } from "../../ui/player/name.js";

/** @param {App} app */
export function mount(app) {
	function accept() {
		app.identity.remember({ introduced: true });
		app.route();
	}

	const join = el("button", "button primary", t("name.accept"));
	const card = form("card", accept, headline(t("name.invited")), nameField(app), join);
	return el("main", "lobby", banner(), card);
}
