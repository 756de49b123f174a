// A player's name, and the change in their rating, as every screen shows them.

import { formatChange, t } from "../../lang/text.js";
import { el } from "../dom.js";
import { avatar } from "./avatar.js";
import { nameText } from "./names.js";

/** A player's picture and name, and whether they are the viewer, a ghost or a bot.
 * @param {Partial<Player>} player @param {boolean} mine */
export function nameplate({ player, name = "", ghost, bot, declared_bot }, mine) {
	const kind = mine ? "you" : ghost ? "ghost" : (bot || declared_bot) && "bot";
	const tag = kind && el("span", "tag", t(`seat.${kind}`));
	return el("div", "nameplate", player && avatar(player), nameText(name, player), tag);
}

/** @param {number} change */
export const ratingChange = (change) =>
	el("strong", change < 0 ? "loss" : "gain", formatChange(change));
