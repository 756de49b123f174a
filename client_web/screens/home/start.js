// Home's main button. It leads back to the player's room or party, or else starts a game.

import { t, tOr } from "../../lang/text.js";
import { area } from "../../session/identity.js";
import { eventHash } from "../../session/links.js";
import { checkSeat, partyInProgress, seatNotes } from "../../session/seats.js";
import { isRacing } from "../../session/state.js";
import { button, fill, tileLabel } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { avatar } from "../../ui/player/avatar.js";
import { localName } from "../../ui/player/names.js";
import { presetName, usualGame } from "../../ui/presets.js";

const RECHECK_MS = 5000;

/** @param {App} app
 * @param {(ended: boolean) => void} checked is told after each check whether a game has ended */
export function startButton({ enter, session, signal }, checked) {
	const element = button("", start, "tile primary home-start");
	const usual = usualGame();
	/** @type {HeldSeat | undefined} */
	let noted = pick(ownNotes());
	let checks = 0;

	function ownNotes() {
		return seatNotes().filter(({ player }) => player === session.state.welcome?.player);
	}

	/** @returns {HeldSeat | undefined} */
	function held() {
		const { room, welcome } = session.state;
		return room && welcome && isRacing(session.state) ? { ...room, player: welcome.player } : noted;
	}

	/** A running clock comes before a party. */
	const party = () => (isRunning(held()) ? undefined : partyInProgress(area));

	function start() {
		const [seat, code] = [held(), party()];
		if (code) location.hash = eventHash("party", code);
		else enter(seat ? { type: "join", room: seat.room } : usual.entrance);
	}

	function show() {
		const [seat, code] = [held(), party()];
		// Until the server has said who this is, a tap could abandon a match for a new one.
		element.disabled = !session.state.welcome && seatNotes().length > 0;
		const label = [code ? partyLabel(code) : seat ? seatLabel(seat) : usualLabel(usual)].flat();
		const words = label.map((part) => (part instanceof Node ? part.textContent : "")).join("");
		// Replacing what is under a finger would lose its tap.
		if (words !== element.textContent) fill(element, ...label);
	}

	async function check() {
		if (document.hidden) return;
		const number = ++checks;
		const seats = await Promise.all(ownNotes().map(checkSeat));
		if (number !== checks || signal.aborted) return;
		noted = pick(seats.flatMap((seat) => seat ?? []));
		show();
		checked(seats.includes(null));
	}

	session.subscribe((_, { type }) => {
		if (type === "welcome" || type === "exit") noted = pick(ownNotes());
		if (type === "welcome") check();
		show();
	}, signal);
	for (const type of ["visibilitychange", "storage"]) addEventListener(type, check, { signal });
	const timer = setInterval(check, RECHECK_MS);
	signal.addEventListener("abort", () => clearInterval(timer));
	show();
	check();
	return element;
}

/** @param {HeldSeat | undefined} seat */
const isRunning = (seat) => seat?.phase === "playing" && !seat.untimed;

/** A running clock comes first. A level waits on the map. @param {HeldSeat[]} seats */
const pick = (seats) => seats.find(isRunning) ?? seats.find(({ journey }) => !journey);

/** @param {HeldSeat} seat */
function seatLabel({ player, room, phase, players = [] }) {
	const rival = players.find((each) => each && each.player !== player);
	const title = t(phase === "playing" ? "home.resume" : "home.return");
	if (!rival) return tileLabel(icon("play"), title, t("home.room", { code: room }));
	return tileLabel(avatar(rival.player), title, t("home.against", { name: localName(rival.name) }));
}

/** @param {string} code */
const partyLabel = (code) => tileLabel(icon("cup"), t("home.party.back"), code);

/** @param {UsualGame} usual */
function usualLabel({ game, entrance }) {
	const rival = entrance.type === "queue" ? t("home.quick") : tOr(`name.bot.${entrance.opponent}`);
	return tileLabel(icon("play"), t("home.play"), `${presetName(game)} · ${rival}`);
}
