// A room from entering to leaving. It hands each message to the parts, which do one job each.

import { explain, t } from "../../lang/text.js";
import { el } from "../../ui/dom.js";
import { createNotice, linkTrouble } from "../../ui/notice.js";
import { createBar } from "./bar.js";
import { createCards } from "./cards.js";
import { createCommentary } from "./commentary.js";
import { actForViewer } from "./habits.js";
import { createLiveRace } from "./live.js";
import { isNews, turnedAwayCard } from "./refusals.js";

/** @param {App} app */
export function mount(app) {
	const { session, signal } = app;
	const stage = el("div", "stage");
	const notice = createNotice(app, trouble);
	const bar = createBar(session);
	const commentary = createCommentary();
	const race = createLiveRace(app, stage, commentary);
	const cards = createCards(app, stage);
	/** In this order: the race clears the last one's calls, and a card shows what was just counted.
	 * @type {RoomPart[]} */
	const parts = [race, commentary, bar, actForViewer(app), cards];

	/** @type {Listener} */
	function update(state, message) {
		const { room, synced, turnedAway } = state;
		if (message.type === "error" || message.type === "room") {
			if (turnedAway) return close(turnedAway);
			if (message.type === "room") notice.tell("");
			else if (isNews(message)) notice.tell(explain(message));
		}
		if (room && synced) for (const part of parts) part.update(room, message, state);
	}

	/** @param {TurnedAway} reason */
	function close(reason) {
		race.stop();
		bar.clear();
		cards.showOnly(turnedAwayCard(reason));
	}

	// The answer may have come while this screen was loading. A card takes the focus, so it waits
	// until the screen is in the document.
	queueMicrotask(() => {
		if (signal.aborted) return;
		const { state } = session;
		if (state.turnedAway) close(state.turnedAway);
		else if (state.room) update(state, state.room);
		session.subscribe(update, signal);
	});
	return el("main", "match", bar.element, stage, cards.overlay, commentary.element, notice.element);
}

/** @param {State} state */
const trouble = (state) =>
	state.turnedAway ? "" : linkTrouble(state) || (state.room ? "" : t("connecting"));
