// Shows whom a code would bring and whom it would replace, and replaces them only if told to.

import { t } from "../../lang/text.js";
import { isRacing } from "../../session/state.js";
import { openDialog } from "../../ui/dialog.js";
import { button, el, fill } from "../../ui/dom.js";
import { localName } from "../../ui/player/names.js";
import { playerCard } from "./card.js";
import { lookUp } from "./lookup.js";

/** @param {Known} known */
const hasPlayed = ({ record }) =>
	!!(record?.recent.length || Object.keys(record?.ratings ?? {}).length);

/** @param {string} text */
const warning = (text) => el("p", { className: "warning", role: "alert" }, text);

/** @param {App} app @param {Carried} player @param {boolean} checked whether its code had a checksum */
export function askToAdopt({ identity, session }, player, checked) {
	const body = el("div", "part adoption");
	const dialog = openDialog(t("carry.ask"), body);
	const keep = (look = "") => button(t("carry.keep"), () => dialog.close(), look);

	async function look() {
		fill(body, el("p", { className: "blank muted", role: "status" }, t("carry.looking")));
		const usual = identity.usual();
		const [coming, going] = await Promise.all([
			lookUp(player),
			usual.token ? lookUp(usual) : undefined,
		]);
		if (!coming || going === null) {
			fill(body, warning(t("carry.unknown")), button(t("load.retry"), look, "primary"));
		} else if (checked || hasPlayed(coming)) compare(coming, going, usual.token);
		else warnOfNobody();
	}

	/** @param {Known} coming @param {Known | undefined} going @param {string} [token] that of `going` */
	function compare(coming, going, token) {
		function replace() {
			// Another tab may have changed who is at stake since they were shown.
			if (identity.usual().token !== token) return look();
			if (isRacing(session.state)) return fill(body, warning(t("carry.racing")), keep("primary"));
			session.close();
			identity.adopt(player);
		}

		fill(
			body,
			el("section", "coming", el("h3", "gain", t("carry.coming")), playerCard(coming)),
			going && el("section", "going", el("h3", "loss", t("carry.going")), playerCard(going)),
			going && hasPlayed(going) && el("p", "warning", t("carry.loss")),
			identity.guest && el("p", "muted", t("carry.guest")),
			el("div", "row", keep(), button(t("carry.replace"), replace, "primary")),
		);
	}

	/** One wrong character makes the token of a player who never was. If the code is right after
	 * all, its name is all that it has to bring. */
	function warnOfNobody() {
		function rename() {
			identity.remember({ name: player.name });
			session.updateName();
			dialog.close();
		}

		const name = localName(player.name);
		fill(
			body,
			warning(t("carry.nobody")),
			keep("primary"),
			name && button(t("carry.rename", { name }), rename),
		);
	}

	look();
}
