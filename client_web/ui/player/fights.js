// What the screens around a fight say of it: a player's load, and the handicap.

import { t } from "../../lang/text.js";
import { el } from "../dom.js";
import { localName } from "./names.js";

/** Each level of a handicap takes a quarter off the stronger player's attacks. */
const CUT_PERCENT = 25;

/** @param {Chosen} settings @param {number} count */
export const loadText = ({ mode }, count) =>
	t(/** @type {TextKey} */ (`burden.${mode}`), { count });

/** What a handicap means for whoever is in `seat`, or for a spectator. Null if there is none.
 * @param {Chosen} settings @param {number | null} seat @param {({ name: string } | null)[]} [players] */
export function handicapNote({ handicap, handicap_seat: stronger = 0 }, seat, players = []) {
	if (!handicap) return null;
	const helped = players[1 - stronger];
	const name = helped ? localName(helped.name) : t("handicap.seat", { number: 2 - stronger });
	const view = seat === null ? "seen" : seat === stronger ? "given" : "taken";
	const terms = t(`handicap.${view}`, { name, extra: handicap, cut: handicap * CUT_PERCENT });
	return el("p", "handicap-note", `${terms} ${t("handicap.stays")}`);
}
