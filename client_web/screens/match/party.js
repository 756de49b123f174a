// What a room is to a party: one of its tables, or a warm-up while its player waits for one.

import { t } from "../../lang/text.js";
import { eventHash } from "../../session/links.js";
import { partyOf } from "../../session/party.js";
import { opponent } from "../../session/room.js";

/** The party that the player warms up for, if they do. @param {Room} room @param {Session} session */
function warmsUpFor(room, session) {
	const { event, playing } = partyOf(session).state;
	return playing && !room.event && opponent(room)?.bot && event?.stage === "arena" ? event : null;
}

/** Where leaving the room leads, if that is a party. @param {Room} room @param {Session} session */
export function wayToParty(room, session) {
	const code = room.event ?? warmsUpFor(room, session)?.event;
	if (!code) return "";
	const { playing, code: followed } = partyOf(session).state;
	const guest = room.seat !== null || (playing && followed === code);
	return eventHash(guest ? "party" : "results", code);
}

/** Empty for a room that has nothing to do with a party. @param {Room} room @param {Session} session */
export function partyStakes(room, session) {
	if (warmsUpFor(room, session)) return t("table.warm_up");
	if (!room.event) return "";
	const { event } = partyOf(session).state;
	const last = event?.last?.room === room.room && event.last;
	if (!event || !(last || event.room === room.room)) return t("table.party");
	const { rounds, you } = event;
	const { round } = last || event;
	if (rounds) return round > rounds ? t("table.final") : t("table.round", { round, rounds });
	return you?.streak ? t("table.streak", { streak: you.streak }) : t("table.party");
}
