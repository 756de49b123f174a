// Leads a player to each of their matches and back, from whichever screen is on show.

import { area, PARTY_KEY } from "../../session/identity.js";
import { eventHash } from "../../session/links.js";
import { partyOf } from "../../session/party.js";
import { opponent } from "../../session/room.js";
import { partyNote } from "../../session/seats.js";
import { isRacing } from "../../session/state.js";
import { save } from "../../session/storage.js";
import { playSound } from "../../ui/sound.js";

/** Long enough for a knockout to fall and the result to be read. */
const RESULT_MS = 5000;
/** Whoever has one of these on show is still at the party when it is run again. */
const AT_THE_PARTY = ["party", "results", "projector"];

/** @type {Usher | undefined} */
let usher;

/** There is one for the whole visit. @param {Visit} visit */
export function usherOf(visit) {
	usher ??= createUsher(visit);
	return usher;
}

/** Plays on in an event after a reload, unless this tab has turned to another.
 * @param {Visit} visit @param {string} code */
export function resume(visit, code) {
	const { state } = partyOf(visit.session);
	if (!state.playing && (state.code ?? code) === code) usherOf(visit).join(code);
}

/** @param {string} screen @param {string | null} code */
const isOnShow = (screen, code) =>
	!!code && new URLSearchParams(location.hash.slice(1)).get(screen) === code;

/** @param {PartyNote} note */
function keep(note) {
	save(PARTY_KEY, note, "sessionStorage");
	save(PARTY_KEY, note, area);
}

/** @param {Visit} visit @returns {Usher} */
function createUsher({ session, loader, route, follow }) {
	const party = partyOf(session);
	/** The room that the player was last led to, and the last one that was seen to end. */
	let [led, finished] = ["", ""];
	/** A host who also plays returns to the projector, if they were called from there. */
	let hosting = false;
	let backTimer = 0;
	let returning = false;
	let noted = "";

	function attend() {
		const { event, playing, synced, hidden } = party.state;
		if (!event || !playing || !synced) return;
		if (event.again && !hidden) followAgain(event.event, event.again);
		else if (event.room && event.room !== finished) answerCall(event.event, event.room);
		else reportBack(event, hidden);
	}

	/** A player may walk out of their match, so only the party's own screen calls twice.
	 * @param {string} code @param {string} table */
	function answerCall(code, table) {
		if (table === led && !isOnShow("party", code)) return;
		const { room } = session.state;
		const busy = room && !room.event && isRacing(session.state);
		// A bot does not mind being left, but a person would.
		if (busy && !opponent(room)?.bot) return;
		if (busy) session.send({ type: "resign" });
		led = table;
		if (isOnShow("join", table)) return;
		if (!isOnShow("join", finished)) hosting = isOnShow("projector", code);
		// However many matches there are, they take one place in the history, so Back stays useful.
		const again = history.state?.ushered || isOnShow("join", finished);
		history[again ? "replaceState" : "pushState"](null, "", `#join=${table}`);
		playSound("joined");
		follow();
	}

	function leadBack() {
		if (!isOnShow("join", finished)) return;
		const code = session.state.room?.event;
		if (!code) return;
		history.replaceState({ ushered: true }, "", eventHash(hosting ? "projector" : "party", code));
		route();
	}

	/** Whoever looks at the party again is back in it. @param {Server.Event} event
	 * @param {boolean} hidden */
	function reportBack({ event: code, you }, hidden) {
		const looking = !hidden && (isOnShow("party", code) || isOnShow("join", finished));
		const before = returning;
		returning = looking && you?.status === "absent";
		if (returning && !before) party.join(code);
	}

	/** @param {string} code @param {string} again */
	function followAgain(code, again) {
		const screen = AT_THE_PARTY.find((each) => isOnShow(each, code));
		if (!screen) return;
		party.join(again);
		history.replaceState(null, "", eventHash(screen === "projector" ? screen : "party", again));
		route();
	}

	/** Keeps the way back for a reload, for home and for the next tab. @param {PartyState} state */
	function takeNote({ event, playing, refusal }) {
		if (playing && event) {
			const over = event.phase === "ended" || event.you?.status === "removed";
			const news = JSON.stringify([event.event, over, event.last?.room]);
			if (news !== noted) keep({ event: event.event, over, at: Date.now() });
			noted = news;
		} else if (!playing && (noted || refusal)) {
			noted = "";
			if (partyNote(area).event === partyNote("sessionStorage").event) keep({});
			else save(PARTY_KEY, {}, "sessionStorage");
		}
	}

	party.subscribe((state) => {
		takeNote(state);
		attend();
	});
	session.subscribe(({ room }) => {
		if (!room?.result) return;
		if (room.room === led && led !== finished) {
			finished = led;
			clearTimeout(backTimer);
			backTimer = setTimeout(leadBack, RESULT_MS);
		}
		attend();
	});
	// Otherwise this tab would bring back a player who has left in another.
	addEventListener("storage", ({ key }) => {
		if (key === PARTY_KEY && partyNote(area).left === party.state.code) party.leave();
	});

	return {
		attend,
		join(code) {
			party.join(code);
			loader.prefetch(["screens/match/screen.js", "screens/party/screen.js"]);
		},
		leave() {
			const { code } = party.state;
			party.leave();
			keep({ left: code ?? undefined });
		},
	};
}
