// Puts a room's race on the stage when it starts, gives the player its controls, and draws it.

import { modes } from "../../modes/index.js";
import { createControls } from "../../race/controls.js";
import { drawOnDemand } from "../../race/frames.js";
import { createRace } from "../../race/view.js";
import { fill } from "../../ui/dom.js";
import { levelOf } from "../../ui/levels/levels.js";
import { createLesson } from "./solo/lesson.js";

/** @param {App} app @param {HTMLElement} stage @param {Commentary} commentary */
export function createLiveRace({ session, signal }, stage, commentary) {
	/** @type {LiveRace | null} */
	let race = null;
	const wake = drawOnDemand(draw, signal);
	signal.addEventListener("abort", stop);

	function draw() {
		if (!race) return Infinity;
		const { room } = session.state;
		const rest = Math.min(race.controls?.tick() ?? Infinity, race.view.draw());
		if (room?.room === race.code) commentary.tick(room, race.clock());
		return rest;
	}

	/** @param {Room} room @param {number} startsAt */
	function start(room, startsAt) {
		const { seat, settings } = room;
		const clock = () => session.now() - startsAt;
		const view = createRace(room, clock, wake);
		const playable = seat !== null && settings.mode in modes;
		const controls = playable ? createControls(room, view.sides[seat], session, clock, wake) : null;
		view.element.append(...(controls?.parts ?? []));
		race = { code: room.room, view, controls, clock };
		if (room.journey) addLevel(race, room);
		document.querySelector("dialog")?.close();
		fill(commentary.element);
		fill(stage, view.element);
	}

	/** @param {LiveRace} started @param {Room} room */
	async function addLevel(started, room) {
		const { view, controls, clock } = started;
		// A move made before a lesson is known would spoil it.
		view.element.inert = true;
		const level = await levelOf(room);
		view.element.inert = false;
		const now = session.state.room;
		if (race !== started || !now) return;
		view.showStars(level?.stars);
		if (!controls) return;
		if (!now.result) view.sides[0].board.element.focus({ preventScroll: true });
		race.lesson = level?.lesson?.length ? createLesson(level, controls, clock) : undefined;
		race.lesson?.update(now, now);
	}

	function stop() {
		race?.lesson?.stop();
		race?.controls?.stop();
		race?.view.stop();
		race = null;
	}

	return {
		stop,

		/** @type {RoomPart["update"]} */
		update(room, message, { away }) {
			if (race?.code !== room.room || room.starts_at === null) stop();
			if (!race && room.starts_at !== null) start(room, room.starts_at);
			race?.view.update(room, message);
			race?.view.showAway(away);
			race?.controls?.update(room, message);
			race?.lesson?.update(room, message);
		},
	};
}
