// A room from entering to leaving: keeps up with the server, and shows each phase.

import { createControls } from "../controls.js";
import { countDaily } from "../daily.js";
import { el, fill, headline, link, present, setText } from "../dom.js";
import { modes } from "../modes/index.js";
import { connect } from "../socket.js";
import { playSound } from "../sound.js";
import { fold, me } from "../state.js";
import { t, tOr } from "../text.js";
import { createBar } from "./bar.js";
import { createCommentary } from "./commentary.js";
import { createRace } from "./race.js";
import { resultCard } from "./result.js";
import { waitingCard } from "./waiting.js";

const NOTICE_MS = 4000;
/** No longer than a countdown, so that a spectator sees the result and the next start. */
const FOLLOW_MS = 3000;
/** Refusals of these are part of play, and the board or the next `room` says enough. */
const ROUTINE = ["move", "hint", "ready", "ping"];

/** @param {App} app @param {Entrance} entrance @returns {Mounted} */
export function mountMatch({ identity }, entrance) {
	const stage = el("div", "stage");
	const overlay = el("div", "overlay");
	const notice = el("p", { className: "notice", role: "status" }, t("connecting"));
	const socket = connect(identity, receive, () => notify(t("reconnecting")));
	const bar = createBar(socket);
	const commentary = createCommentary();
	/** @type {Visit} */
	const visit = { send: socket.send, now: socket.now, away: [false, false], recent: [] };

	/** Null while a `room` is awaited. @type {Room | null} */
	let room = null;
	/** @type {LiveRace | null} */
	let race = null;
	let entered = false;
	let unseated = false;
	let followTimer = 0;
	let noticeTimer = 0;
	let frame = requestAnimationFrame(draw);
	document.addEventListener("visibilitychange", settleReady);
	addEventListener("pagehide", leaveQueue);

	function draw() {
		frame = requestAnimationFrame(draw);
		race?.controls?.tick();
		race?.view.draw();
		if (room && race) commentary.tick(room, race.clock());
	}

	/** @param {string} text @param {number} [duration] */
	function notify(text, duration) {
		setText(notice, text);
		clearTimeout(noticeTimer);
		if (duration) noticeTimer = setTimeout(notify, duration, "");
	}

	/** Enters a room, or asks for all of this one again. */
	function enter(next = entrance) {
		room = null;
		entrance = next;
		socket.send(entrance);
	}

	/** @param {ServerMessage} message */
	function receive(message) {
		if (message.type === "welcome") {
			visit.player = message.player;
			visit.lan = message.lan;
			return enter();
		}
		if (message.type === "left" && "room" in entrance) {
			// Only asking to watch tells a freed seat from a deleted room.
			unseated = true;
			return enter({ type: "watch", room: entrance.room });
		}
		if (message.type === "room" && unseated) return turnAway(t("match.left"), message.room);
		if (message.type === "error") refused(message);
		else if (message.type === "room") arrive(message);
		else if (room && "v" in message) {
			room = fold(room, message);
			if (!room) return enter();
		}
		if (!room) return;
		if (message.type === "presence") notePresence(room, message.online);
		for (const part of [race?.view, race?.controls, bar, commentary]) part?.update(room, message);
		if (message.type === "room" || message.type === "ended") countResult(room);
		if (message.type === "profile") visit.recent = message.recent;
		if (message.type === "profile" || ("v" in message && message.type !== "moved")) showPhase(room);
	}

	/** @param {Room} shown */
	function countResult({ seat, result, daily, rated }) {
		if (!result || seat === null) return;
		if (daily) countDaily(daily, result.scores[seat]);
		if (rated) socket.send({ type: "profile" });
	}

	/** @param {Room} next */
	function arrive(next) {
		if (room?.players.includes(null) && next.players.every(Boolean)) playSound("joined");
		room = next;
		entered = true;
		entrance = { type: room.seat === null ? "watch" : "join", room: room.room };
		history.replaceState(null, "", `#${entrance.type}=${room.room}`);
		notify("");
		if (race?.code !== room.room || room.starts_at === null) stopRace();
		if (!race && room.starts_at !== null) startRace(room, room.starts_at);
		settleReady();
	}

	/** A closed tab would stay in the public list as a waiter. A reload sits down again. */
	function leaveQueue() {
		if (room?.quick && room.players.includes(null)) socket.send({ type: "leave" });
	}

	/** Nobody is ready in a hidden page. In sight, a quick match or a bot needs no button. */
	function settleReady() {
		const player = room && me(room);
		if (!player || room?.phase !== "waiting" || room.players.includes(null)) return;
		const eager = room.quick || room.players.some((other) => other?.bot);
		const ready = !document.hidden && (eager || player.ready);
		if (ready !== player.ready) socket.send({ type: "ready", ready });
	}

	/** @param {Room} shown @param {boolean[]} online */
	function notePresence(shown, online) {
		const before = visit.away;
		// After the end, a player who has gone is no news.
		const away = shown.players.map((player, seat) => !!player && !online[seat] && !shown.result);
		if (String(away) === String(before)) return;
		const gone = shown.players.find((_, seat) => away[seat] && !before[seat]);
		if (gone && race) commentary.say(t("call.away", { name: gone.name }));
		visit.away = away;
		showPhase(shown);
	}

	/** @param {Room} started @param {number} startsAt */
	function startRace(started, startsAt) {
		const { seat, settings } = started;
		const clock = () => socket.now() - startsAt;
		const view = createRace(started, clock);
		const playable = seat !== null && settings.mode in modes;
		const controls = playable ? createControls(started, view.sides[seat], socket, clock) : null;
		view.element.append(...(controls?.parts ?? []));
		race = { code: started.room, view, controls, clock };
		document.querySelector("dialog")?.close();
		fill(commentary.element);
		fill(stage, view.element);
	}

	function stopRace() {
		race?.controls?.stop();
		race?.view.stop();
		race = null;
	}

	/** @param {Room} shown */
	function showPhase(shown) {
		const { seat, phase, result, rematch } = shown;
		race?.view.showAway(visit.away);
		if (result) present(overlay, resultCard(shown, result, visit));
		else fill(overlay);
		if (phase === "waiting") present(stage, waitingCard(shown, visit));
		clearTimeout(followTimer);
		if (rematch && seat === null) {
			followTimer = setTimeout(() => enter({ type: "watch", room: rematch.room }), FOLLOW_MS);
		}
	}

	/** @param {Refusal} refusal */
	function refused({ code, message, re }) {
		const deleted = entered && code === "no_such_room";
		const text = deleted ? t("match.deleted") : tOr(`error.${code}`, message);
		// After `unavailable` the request may yet take effect, and then a `room` follows.
		if (!room && re === entrance.type && code !== "unavailable") {
			const ghost = "ghost" in entrance && entrance.ghost;
			if (ghost) turnAway(tOr(`ghost.${code}`, text), code === "wrong_phase" && ghost.room);
			else turnAway(text, code === "room_full" && "room" in entrance && entrance.room);
		} else if (code === "unavailable" || !ROUTINE.includes(re ?? "")) notify(text, NOTICE_MS);
	}

	/** @param {string} reason @param {string | false} [watchable] the code of a room to offer */
	function turnAway(reason, watchable) {
		room = null;
		stopRace();
		socket.close();
		notify("");
		const watch = watchable && link(t("watch"), `#watch=${watchable}`, "primary");
		present(stage, el("section", "card", headline(reason), watch, link(t("back"), "#")));
		fill(overlay);
		bar.clear();
	}

	return {
		element: el("main", "match", bar.element, stage, overlay, commentary.element, notice),
		unmount() {
			cancelAnimationFrame(frame);
			clearTimeout(noticeTimer);
			clearTimeout(followTimer);
			document.removeEventListener("visibilitychange", settleReady);
			removeEventListener("pagehide", leaveQueue);
			stopRace();
			if (room) socket.send({ type: "leave" });
			socket.close();
		},
	};
}
