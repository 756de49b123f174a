// The best moments of a match: the viewer's own, or the winner's for a spectator.

import { formatNumber, t } from "../../../lang/text.js";
import { isFight } from "../../../session/room.js";
import { el, fill } from "../../../ui/dom.js";

/** @param {AbortSignal} signal */
export function createHighlights(signal) {
	const element = el("div", "highlights figures row muted");
	let code = "";
	let shown = false;
	/** @type {Feat[]} */
	let seen = [];

	/** @param {Room} room @param {Result} result @param {boolean} live whether it has just ended */
	async function show(room, { winner }, live) {
		const seat = room.seat ?? winner ?? 0;
		const count = room.players[seat]?.moves ?? 0;
		/** @param {Feat[]} feats */
		const own = (feats) => feats.filter((feat) => feat.seat === seat);
		// A crowd that came in late would all ask for the replay in the same instant.
		const whole = own(seen).length === count;
		element.hidden = !count || (!whole && live && room.seat === null);
		fill(element);
		if (element.hidden) return;
		const feats = own(whole ? seen : await replayed(room.room, signal));
		if (code !== room.room) return;
		if (feats.length) fill(element, ...(isFight(room.settings) ? blows(feats) : figures(feats)));
		else element.hidden = true;
	}

	return {
		element,

		/** @param {Room} room @param {Message} message */
		update(room, message) {
			if (code !== room.room) [code, shown, seen] = [room.room, false, []];
			if (message.type === "moved") seen.push(featOf(message));
			if (!room.result || shown) return;
			shown = true;
			show(room, room.result, message.type === "ended");
		},
	};
}

/** @param {Moved} moved @returns {Feat} */
const featOf = ({ seat, steps, attack = 0, cancelled = 0 }) => ({
	seat,
	attack,
	cancelled,
	chain: steps.filter((step) => step.cleared?.length).length,
	gems: steps.reduce((sum, step) => sum + (step.cleared?.length ?? 0), 0),
	points: steps.reduce((sum, step) => sum + step.points, 0),
});

/** A result is whole without its highlights, so a failure gives none.
 * @param {string} code @param {AbortSignal} signal @returns {Promise<Feat[]>} */
async function replayed(code, signal) {
	try {
		/** @type {ServerMessage[]} */
		const messages = await (await fetch(`api/replays/${code}/messages`, { signal })).json();
		return messages.flatMap((message) => (message.type === "moved" ? featOf(message) : []));
	} catch {
		return [];
	}
}

/** @param {string} value @param {TextKey} key */
const figure = (value, key) => el("div", {}, el("strong", {}, value), t(key));

/** @param {Feat[]} feats */
function blows(feats) {
	/** @param {"attack" | "cancelled"} name */
	const total = (name) => feats.reduce((sum, feat) => sum + feat[name], 0);
	return [
		figure(formatNumber(total("attack") - total("cancelled")), "best.sent"),
		figure(formatNumber(total("cancelled")), "best.cancelled"),
		figure(formatNumber(Math.max(...feats.map((feat) => feat.attack))), "best.attack"),
	];
}

/** @param {Feat[]} feats */
function figures(feats) {
	/** @param {"chain" | "gems" | "points"} name */
	const best = (name) => Math.max(...feats.map((feat) => feat[name]));
	return [
		best("chain") > 1 && figure(`×${best("chain")}`, "best.chain"),
		figure(`+${formatNumber(best("points"))}`, "best.points"),
		best("gems") > 0 && figure(formatNumber(best("gems")), "best.gems"),
	];
}
