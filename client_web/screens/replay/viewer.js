// The replay viewer: a spectator who is fed from stored messages, and who follows one player.

import { t } from "../../lang/text.js";
import { drawOnDemand } from "../../race/frames.js";
import { createRace } from "../../race/view.js";
import { button, el, fill } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { levelOf } from "../../ui/levels/levels.js";
import { createCoach } from "./coach.js";
import { createDeck } from "./deck.js";
import { createPlayback } from "./playback.js";
import { openSharing } from "./sharing.js";

/** @param {App} app @param {HTMLElement} element @param {Source} source @param {Messages} messages */
export function showReplay(app, element, source, messages) {
	const { address, session, signal } = app;
	const wake = drawOnDemand(draw, signal);
	const race = createRace(messages[0], () => playback.state.time, wake);
	const playback = createPlayback(messages, (room, message) => race.update(room, message), changed);
	const { state, last } = playback;
	levelOf(last)
		.then((level) => level?.stars)
		.then(race.showStars);
	const share = () => openSharing(app, source, last, state.seat);
	const coach = createCoach(playback, race.sides, share);
	const deck = createDeck(playback, signal);
	/** When the last frame was drawn, or null if the replay has been at rest since.
	 * @type {number | null} */
	let before = null;
	let stale = true;

	/** Frames are asked for only while something moves, and once after each change. */
	function changed() {
		stale = true;
		wake();
	}

	function draw() {
		const now = performance.now();
		playback.advance(now - (before ?? now));
		if (stale) {
			element.classList.toggle("paused", !state.playing);
			for (const [seat, side] of race.sides.entries()) {
				side.element.classList.toggle("followed", seat === state.seat);
			}
			coach.update();
			deck.update();
			stale = false;
		}
		race.draw();
		deck.draw();
		before = state.playing || state.stepping ? now : null;
		return before === null ? Infinity : 0;
	}

	async function analyse() {
		coach.show("loading");
		changed();
		const analysis = await source.analysis().catch(() => null);
		if (signal.aborted) return;
		coach.show(analysis ?? { retry: analyse });
		if (analysis) deck.markMisses(analysis);
		changed();
	}

	const ownSeat = () =>
		last.players.findIndex((p) => p && p.player === session.state.welcome?.player);

	/** Opens on the seat that the link names, or the viewer's own, or the winner's. */
	function begin() {
		const named = (last.solo ? ["0"] : ["0", "1"]).indexOf(address.get("seat") ?? "");
		state.seat = [named, ownSeat()].find((seat) => seat >= 0) ?? last.result?.winner ?? 0;
		playback.seek(0);
		if (last.result && (address.has("analyse") || source.file)) playback.stepBack();
		else if (!state.playing) playback.toggle();
	}

	// The replay may arrive before the welcome that says who the viewer is.
	let untouched = !session.state.welcome;
	for (const type of ["pointerdown", "keydown"]) {
		element.addEventListener(type, () => (untouched = false), { once: true });
	}
	session.subscribe((_, { type }) => {
		if (type !== "welcome" || !untouched) return;
		untouched = false;
		if (ownSeat() >= 0) begin();
	}, signal);
	signal.addEventListener("abort", race.stop);

	const offer = button([icon("share"), el("span", {}, t("share.send"))], share, "small offer");
	offer.ariaLabel = t("share.send");
	offer.ariaHasPopup = "dialog";
	element.querySelector(".menu")?.before(offer);
	fill(/** @type {Element} */ (element.querySelector(".stage")), race.element);
	element.append(...coach.elements, deck.element);
	element.classList.add("viewing");
	begin();
	if (last.result) analyse();
}
