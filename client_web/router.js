// Shows the screen that the address names. It is the only module that knows every screen.

import { t } from "./lang/text.js";
import { findRoomLink } from "./session/links.js";
import { noteSeats, partyInProgress } from "./session/seats.js";
import { isRacing } from "./session/state.js";
import { openDialog } from "./ui/dialog.js";
import { button, el, headline, link, painted } from "./ui/dom.js";

/** The parts that a screen most often leads to. They are fetched while it is on show.
 * @type {Partial<Record<ScreenName, Entry[]>>} */
const LEADS_TO = {
	home: ["modes/swap.js"],
	play: ["screens/match/screen.js"],
	journey: ["screens/match/screen.js"],
	daily: ["screens/match/screen.js"],
	code: ["screens/invitation/screen.js", "screens/match/screen.js"],
	invitation: ["screens/match/screen.js"],
	party: ["screens/match/screen.js"],
	match: ["screens/home/screen.js", "screens/help/dialog.js", "screens/replay/screen.js"],
};
/** What home fetches only once the visitor stirs, so that a mere look costs little.
 * @type {Entry[]} */
const ON_INTENT = ["screens/match/screen.js", "screens/play/screen.js"];
const SIGNS_OF_INTENT = ["pointermove", "pointerdown", "keydown"];
/** These show a match's players and scores, so a challenge taken up there needs no introduction.
 * @type {(ScreenName | undefined)[]} */
const SHOW_SCORES = ["match", "replay", "standings"];
/** @type {ScreenName[]} */
const OF_AN_EVENT = ["party", "projector", "results"];
const LOAD_PATIENCE_MS = 20_000;

/** What an address asks for: a screen, or a way into a room.
 * @param {URLSearchParams} address @returns {ScreenName | Entrance} */
function destination(address) {
	const [join, watch, ghost, seat] = ["join", "watch", "ghost", "seat"].map((name) =>
		address.get(name),
	);
	if (address.has("player") || address.has("ratings")) return "standings";
	if (address.has("replay")) return "replay";
	if (address.has("live")) return "watch";
	if (address.has("tv")) return "tv";
	if (address.has("setup")) return "editor";
	if (address.has("play")) return "play";
	if (address.has("journey")) return "journey";
	if (address.has("daily")) return "daily";
	if (address.has("host")) return "host";
	for (const name of OF_AN_EVENT) if (address.has(name)) return address.get(name) ? name : "code";
	if (ghost) {
		const chosen = seat === "0" || seat === "1" ? Number(seat) : null;
		return { type: "create", ghost: { room: ghost, seat: chosen } };
	}
	if (watch) return { type: "watch", room: watch, latest: true };
	if (join) return { type: "join", room: join, latest: true };
	return [join, watch, ghost].includes("") ? "code" : "home";
}

/** A shared link names its room in the query, so that the server can describe it to a chat app.
 * This rewrites any link to a room in its plain form, which has a `#` and no query. */
function tidyAddress() {
	const { hash, search, pathname } = location;
	// The name in a player's link is free text, and must not be read as a field.
	if (presentAddress().has("player")) return;
	const room = findRoomLink(hash) ?? findRoomLink(search);
	if (room && room.hash !== search + hash) history.replaceState(null, "", pathname + room.hash);
}

const presentAddress = () => new URLSearchParams(location.hash.slice(1));

/** @param {Loader} loader @param {Identity} identity @param {Session} session */
export function startRouter(loader, identity, session) {
	/** The screen that is on show or on its way. @type {ScreenName | undefined} */
	let current;
	let showing = new AbortController();

	/** @param {ScreenName} name */
	async function show(name) {
		showing.abort();
		showing = new AbortController();
		const before = current;
		current = name;
		const { signal } = showing;
		/** @param {HTMLElement} element */
		const replace = (element) => {
			if (signal.aborted) return;
			document.body.replaceChildren(element);
			document.body.inert = false;
			scrollTo(0, 0);
			if (before) focusTitle();
		};
		// The screen before has stopped listening, but stays in sight until this one has loaded.
		document.body.inert = true;
		const patience = setTimeout(() => replace(failure()), LOAD_PATIENCE_MS);
		const screen = await loader.load(`screens/${name}/screen.js`).catch(() => null);
		clearTimeout(patience);
		if (!screen) return replace(failure());
		if (signal.aborted) return;
		const address = presentAddress();
		const app = { loader, identity, session, address, signal, enter, route, follow, openHelp };
		replace(screen.mount(app));
		if (name === "home") onIntent(() => loader.prefetch(ON_INTENT), signal);
		await painted();
		loader.prefetch(LEADS_TO[name] ?? []);
	}

	/** @type {App["enter"]} */
	function enter(entrance) {
		history.pushState(null, "", "room" in entrance ? `#join=${entrance.room}` : null);
		if (entrance.type !== "watch") identity.remember({ introduced: true });
		play(entrance);
	}

	/** @param {Entrance} entrance */
	function play(entrance) {
		show("match");
		session.enter(entrance);
	}

	function follow() {
		const wanted = destination(presentAddress());
		if (typeof wanted !== "string") play(wanted);
	}

	/** A newcomer is asked for a name, and a challenge is shown before its clock starts.
	 * @param {Entrance} entrance */
	function needsInvitation({ type }) {
		if (type === "watch") return false;
		return !identity.profile.introduced || (type === "create" && !SHOW_SCORES.includes(current));
	}

	function route() {
		tidyAddress();
		const wanted = destination(presentAddress());
		const named = typeof wanted === "string";
		if (!named && !needsInvitation(wanted)) return play(wanted);
		// A match that is being played goes on behind other screens.
		if (!isRacing(session.state)) session.leave();
		if (reloadIfOutdated()) return;
		show(named ? wanted : "invitation");
		session.updateName();
	}

	async function openHelp() {
		const { signal } = showing;
		const help = await loader.load("screens/help/dialog.js").catch(() => null);
		// The player may have moved on, or a race begun, while it loaded.
		if (signal.aborted || document.querySelector(".race, dialog[open]")) return;
		if (help) help.openHelp();
		else openDialog(t("load.failed"), retryButton());
	}

	function reloadIfOutdated() {
		const { welcome, entrance } = session.state;
		const outdated = welcome?.page && welcome.page !== loader.version;
		return outdated && !entrance && loader.reloadOnce("outdated");
	}

	/** A player is called to their matches on any screen. @param {string} [code] a party's */
	async function rejoin(code) {
		const usher = code && (await loader.load("screens/party/usher.js").catch(() => null));
		if (usher) usher.resume({ loader, session, route, follow }, code);
	}

	noteSeats(session);
	rejoin(partyInProgress("sessionStorage"));
	session.subscribe(({ room }, message) => {
		if (message.type === "room" && message.seat !== null && !message.result) rejoin(message.event);
		if (current === "match" && room && message.type === "room") {
			history.replaceState(null, "", `#${room.seat === null ? "watch" : "join"}=${room.room}`);
		}
		if (current !== "match" && room?.result) session.leave();
		// Other screens hold work that a reload would lose, so they wait for the next change of screen.
		if (current === "home" && message.type === "welcome") reloadIfOutdated();
	});
	addEventListener("popstate", route);
	route();
}

/** @param {() => void} act @param {AbortSignal} signal */
function onIntent(act, signal) {
	let acted = false;
	function once() {
		if (!acted) act();
		acted = true;
	}

	for (const type of SIGNS_OF_INTENT) addEventListener(type, once, { signal, once: true });
}

/** Tells a screen reader where the player has come to. A screen may then move the focus on. */
function focusTitle() {
	const title = document.querySelector("h1");
	if (!title || document.activeElement !== document.body) return;
	title.tabIndex = -1;
	title.style.outline = "none";
	title.focus({ preventScroll: true });
}

const retryButton = () => button(t("load.retry"), () => location.reload(), "primary");

function failure() {
	const away = location.hash && link(t("back"), "#");
	const card = el(
		"div",
		{ className: "card", role: "alert" },
		headline(t("load.failed")),
		retryButton(),
		away,
	);
	return el("main", "lobby", card);
}
