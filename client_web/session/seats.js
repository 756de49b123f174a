// Notes of the unfinished rooms in which this browser's players sit, and of their party.

import { PARTY_KEY } from "./identity.js";
import { lookUp } from "./links.js";
import { notePassed } from "./progress.js";
import { load, save } from "./storage.js";

const KEY = "gemrace.seats";
const MOST_NOTES = 8;
/** A party that has not been heard of for this long has probably ended. */
const PARTY_MS = 3 * 3_600_000;

/** The party that this tab plays in, or the browser. @param {Area} area @returns {PartyNote} */
export const partyNote = (area) => load(PARTY_KEY, area);

/** The code of that party, if it is still on. @param {Area} area */
export function partyInProgress(area) {
	const { event, over, at = 0 } = partyNote(area);
	return !over && Date.now() - at < PARTY_MS ? event : undefined;
}

/** The newest comes first. @returns {SeatNote[]} */
export function seatNotes() {
	const { notes } = /** @type {{ notes?: SeatNote[] }} */ (load(KEY));
	return Array.isArray(notes) ? notes.filter((note) => typeof note?.room === "string") : [];
}

/** The level of the journey that a player has begun. @param {string | undefined} player */
export const levelInProgress = (player) =>
	seatNotes().find((note) => note.player === player && note.journey);

/** @param {SeatNote} note */
const allBut = ({ player, room }) =>
	seatNotes().filter((other) => other.player !== player || other.room !== room);

/** @param {SeatNote} note */
const forget = (note) => save(KEY, { notes: allBut(note) });

/** Keeps the notes up to date for the whole visit. @param {Session} session */
export function noteSeats(session) {
	/** The seat that is given up by leaving. @type {SeatNote | null} */
	let waitingIn = null;
	session.subscribe(({ room, welcome }, { type }) => {
		if (type === "exit" && waitingIn) forget(waitingIn);
		if (!room) waitingIn = null;
		if (!room || !welcome || room.seat === null || room.warm_up) return;
		if (type !== "room" && type !== "ended") return;
		const { journey, phase, settings } = room;
		const note = {
			player: welcome.player,
			room: room.room,
			phase,
			journey,
			untimed: !settings.seconds,
		};
		// Whoever begins another level has given up the last.
		const begun = journey && !room.result && levelInProgress(note.player);
		if (begun) forget(begun);
		waitingIn = room.phase === "waiting" ? note : null;
		if (!room.result) return save(KEY, { notes: [note, ...allBut(note)].slice(0, MOST_NOTES) });
		if (journey && room.result.stars) notePassed(note.player, journey, room.room);
		forget(note);
	});
}

/** Asks the server about a note. Gives it with its room, or null once the seat is gone. A note
 * stands for as long as the server does not answer.
 * @param {SeatNote} note @returns {Promise<HeldSeat | null>} */
export async function checkSeat(note) {
	const outline = await lookUp(note.room);
	if (outline === "unanswered") return note;
	if (outline !== "missing") {
		const { players, phase } = outline;
		const own = players.find((each) => each?.player === note.player);
		if (own && phase !== "ended") return { ...note, phase, players };
	}
	forget(note);
	return null;
}
