// The cards of someone who is not in the party: the question of a name, and each way to be told no.

import { t, tOr } from "../../lang/text.js";
import { modes } from "../../modes/index.js";
import { eventHash } from "../../session/links.js";
import { gemRow } from "../../ui/art/banner.js";
import { button, el, form, headline, link } from "../../ui/dom.js";
import { partyGist } from "../../ui/party/ranking/wording.js";
import { nameField } from "../../ui/player/name.js";
import { localName } from "../../ui/player/names.js";
import { ruleOf } from "../../ui/presets.js";

const CARD = "card night ticket-door";
/** Asking again does not change these. */
const FINAL = ["removed", "deleted", "no_such_event"];

/** @param {App} app @param {PartyOutline} event
 * @param {Server.Standing | undefined} own if they have played in it before
 * @param {() => void} accept */
export function joinCard(app, event, own, accept) {
	const title = own ? t("ticket.return", { name: localName(own.name) }) : t("ticket.invited");
	const name = event.made_up ? el("p", "muted", t("ticket.made_up")) : nameField(app);
	const join = el("button", "button primary", t(own ? "ticket.back" : "ticket.join"));
	return form(
		`${CARD} ticket-wide`,
		accept,
		el("div", "part", gemRow("15*43"), headline(title), gameOf(event)),
		el("div", "part", !own && name, join),
	);
}

/** The game, its rule and the party's length. @param {PartyOutline} event */
export function gameOf(event) {
	const { settings } = event;
	const title = el("strong", {}, partyGist(event));
	const words = el("div", {}, title, el("p", {}, ruleOf(settings)));
	return el("div", "ticket-game", modes[settings.mode]?.picture(settings), words);
}

export const waitCard = () => el("section", CARD, gemRow("12345"), headline(t("connecting")));

/** @param {string} code */
export const closedCard = (code) =>
	el(
		"section",
		CARD,
		gemRow("5"),
		headline(t("ticket.over")),
		link(t("ticket.results"), eventHash("results", code), "primary"),
		link(t("back"), "#", "quiet"),
	);

/** @param {string} cause a refusal's code @param {() => void} retry
 * @param {string} [said] the words for a cause that this screen does not know */
export function refusalCard(cause, retry, said = "") {
	const advice = tOr(`ticket.advice.${cause}`);
	return el(
		"section",
		CARD,
		gemRow("5"),
		headline(tOr(`ticket.no.${cause}`, said)),
		advice && el("p", "muted", advice),
		!FINAL.includes(cause) && button(t("load.retry"), retry, "primary"),
		cause === "no_such_event" && link(t("ticket.code"), "#join", "primary"),
		link(t("back"), "#", "quiet"),
	);
}
