// What the routes of events answer.

/** An entry of `GET api/events`. */
type PartyOutline = Omit<Server.Event, "type" | "room" | "you" | "last" | "leaders">;

/** The answer to `GET api/events/CODE`. */
interface PartyResults extends PartyOutline {
	standings: Server.Standing[];
	matches: Server.Match[];
}
