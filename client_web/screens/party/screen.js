// A player's phone at a party: the door, and then all that is shown between their matches.

import { explain, t } from "../../lang/text.js";
import { area } from "../../session/identity.js";
import { fetchByCode } from "../../session/links.js";
import { partyOf } from "../../session/party.js";
import { partyNote } from "../../session/seats.js";
import { topBar } from "../../ui/bar.js";
import { el, present, setText } from "../../ui/dom.js";
import { createNotice, linkTrouble } from "../../ui/notice.js";
import { partyTitle } from "../../ui/party/ranking/wording.js";
import { closedCard, joinCard, refusalCard, waitCard } from "./door.js";
import { createTicket } from "./ticket.js";
import { usherOf } from "./usher.js";

/** @param {App} app */
export function mount(app) {
	const { address, identity, session, signal } = app;
	const code = address.get("party") ?? "";
	const party = partyOf(session);
	const usher = usherOf(app);
	const stage = el("div", "ticket-stage");
	const bar = topBar(t("ranking.rounds"));
	const notice = createNotice(app, (state) => (state.link === "lost" ? linkTrouble(state) : ""));
	const ticket = createTicket(app, usher);
	/** @type {PartyResults | "missing" | "unanswered" | undefined} */
	let outline;
	/** Whether this screen has been in the event, or asked to be. A refusal is then its own. */
	let entered = false;
	let shown = "";
	/** @type {Refusal | null} */
	let declined = party.state.declined;

	/** Rebuilding a card for nothing would lose what is typed in it.
	 * @param {string} name @param {() => HTMLElement} build */
	function show(name, build) {
		if (name !== shown) present(stage, build());
		shown = name;
	}

	function join() {
		entered = true;
		usher.join(code);
	}

	function accept() {
		identity.remember({ introduced: true });
		join();
	}

	async function lookUp() {
		outline = undefined;
		update();
		outline = await fetchByCode("events", code);
		update();
	}

	function update() {
		if (signal.aborted) return;
		const { state } = party;
		const playing = state.playing && state.code === code;
		const event = playing ? state.event : null;
		const named = event ?? (typeof outline === "object" ? outline : null);
		setText(
			/** @type {Element} */ (bar.querySelector("h1")),
			named ? partyTitle(named) : t("ranking.rounds"),
		);
		if (state.declined && state.declined !== declined) notice.tell(explain(state.declined));
		declined = state.declined;
		const { refusal } = state;
		if (event?.you?.status === "removed") show("removed", () => refusalCard("removed", join));
		else if (event?.you) {
			ticket.update(event, event.you);
			show("ticket", () => ticket.element);
		} else if (event?.phase === "ended" || event?.stage === "closing") {
			show("closed", () => closedCard(code));
		} else if (playing) show("waiting", waitCard);
		else if (entered && refusal) {
			const cause = refusal.re ? refusal.code : "deleted";
			show(cause, () => refusalCard(cause, join, explain(refusal)));
		} else if (entered) {
			// The player has left in another tab.
			entered = false;
			lookUp();
		} else showDoor();
	}

	function showDoor() {
		const event = outline;
		const player = session.state.welcome?.player;
		if (event === "missing") return show(event, () => refusalCard("no_such_event", lookUp));
		if (event === "unanswered") return show(event, () => refusalCard("unavailable", lookUp));
		if (!event || !player) return show("waiting", waitCard);
		const own = event.standings.find((each) => each.player === player);
		const closed = event.phase === "ended" || event.stage === "closing";
		if (own && (closed || own.status !== "absent")) join();
		else if (event.again) location.replace(`#party=${event.again}`);
		else if (closed) show("closed", () => closedCard(code));
		else show("door", () => joinCard(app, event, own, accept));
	}

	// A card takes the focus, so it waits until the screen is in the document.
	queueMicrotask(() => {
		if (signal.aborted) return;
		party.subscribe(update, signal);
		session.subscribe((_, { type }) => type === "welcome" && update(), signal);
		entered = party.state.playing && party.state.code === code;
		if (entered) update();
		else if ([partyNote("sessionStorage").event, partyNote(area).event].includes(code)) join();
		else lookUp();
		usher.attend();
	});
	return el("main", "sheet ticket-sheet", bar, stage, notice.element);
}
