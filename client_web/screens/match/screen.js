// A room from entering to leaving. It hands each message to the parts, which do one job each.

import { t, tOr } from "../../lang/text.js";
import { partyOf } from "../../session/party.js";
import { el } from "../../ui/dom.js";
import { createNotice, linkTrouble } from "../../ui/notice.js";
import { callFromTitle } from "./absence.js";
import { createBar } from "./bar.js";
import { createCards } from "./cards.js";
import { createCommentary } from "./commentary.js";
import { createEmotes } from "./emotes/emotes.js";
import { actForViewer } from "./habits.js";
import { createLiveRace } from "./live.js";
import { keepKeysOnBoard } from "./presses.js";
import { doorCard, newsOf } from "./refusals.js";

/** Without a room, only these can change what there is to say. */
const AT_THE_DOOR = ["enter", "error", "room", "left", "dropped", "welcome"];

/** @param {App} app */
export function mount(app) {
	const { session, signal } = app;
	const stage = el("div", "stage");
	const notice = createNotice(app, trouble);
	const bar = createBar(session);
	const commentary = createCommentary();
	const race = createLiveRace(app, stage, commentary);
	const cards = createCards(app, stage);
	const emotes = createEmotes(app, bar.element);
	const title = callFromTitle(app);
	/** In this order: the race clears the last one's calls, and a card shows what was just counted.
	 * @type {RoomPart[]} */
	const parts = [race, commentary, bar, actForViewer(app), cards, emotes];
	keepKeysOnBoard(app, stage);

	/** @type {Listener} */
	function update(state, message) {
		const { room, synced } = state;
		title.update();
		if (!room && AT_THE_DOOR.includes(message.type)) showDoor();
		if (!room) return;
		if (message.type === "room") notice.tell("");
		const news = message.type === "error" && newsOf(message, room);
		if (news) notice.tell(news);
		if (synced) for (const part of parts) part.update(room, message, state);
	}

	/** After a reload, the room may come before its party does. */
	function showRound() {
		const { state } = session;
		if (state.room && state.synced) bar.update(state.room, state.room, state);
	}

	function showDoor() {
		race.stop();
		bar.clear();
		emotes.clear();
		cards.showOnly(doorCard(session));
	}

	// The answer may have come while this screen was loading. A card takes the focus, so it waits
	// until the screen is in the document.
	queueMicrotask(() => {
		if (signal.aborted) return;
		const { state } = session;
		if (!(state.room && state.synced)) showDoor();
		if (state.room) update(state, state.room);
		session.subscribe(update, signal);
		partyOf(session).subscribe(showRound, signal);
	});
	return el("main", "match", bar.element, stage, cards.overlay, commentary.element, notice.element);
}

/** Outside a room, the card at the door says it. @param {State} state */
function trouble(state) {
	const { room, kept, hitch } = state;
	const cause = room ? linkTrouble(state) || (hitch && t("error.unavailable")) : "";
	return cause && kept ? `${cause} ${tOr(`kept.${kept.type}`, t("kept.other"))}` : (cause ?? "");
}
