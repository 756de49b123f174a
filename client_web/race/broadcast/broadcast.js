// One match on show: its race, and then its result.

import { t } from "../../lang/text.js";
import { el } from "../../ui/dom.js";
import { drawOnDemand } from "../frames.js";
import { createRace } from "../view.js";
import { nameOf } from "../wording.js";
import { resultCard } from "./result.js";

/** @param {Room} first @param {number} startsAt @param {Session} session */
export function createBroadcast(first, startsAt, session) {
	const showing = new AbortController();
	const wake = drawOnDemand(() => race.draw(), showing.signal);
	const race = createRace(first, () => session.now() - startsAt, wake);
	const outcome = el("div", { className: "outcome", role: "status" });
	const [one, other] = first.players.map(nameOf);
	const title = el("h2", "unseen", t("broadcast.versus", { one, other }));

	return {
		element: el("div", "broadcast", title, race.element, outcome),

		/** @param {Room} room @param {Message} message @param {boolean[]} away */
		update(room, message, away) {
			race.update(room, message);
			race.showAway(away);
			if (room.result && !outcome.firstChild) outcome.append(resultCard(room, room.result));
		},

		stop() {
			showing.abort();
			race.stop();
		},
	};
}
