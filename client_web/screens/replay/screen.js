// The replay viewer: a spectator who is fed from stored messages.

import { t } from "../../lang/text.js";
import { createRace } from "../../race/view.js";
import { verdict } from "../../race/wording.js";
import { button, el, fill, headline, link, setText } from "../../ui/dom.js";
import { createAnalysis } from "./analysis.js";
import { scoreGraph } from "./graph.js";
import { createPlayback } from "./playback.js";

const SPEEDS = [1, 2, 4, 8, 0.5];
/** @type {Record<number, TextKey>} */
const FAILURES = { 404: "error.no_such_room", 409: "replay.live" };

/** @param {App} app */
export function mount({ address, signal }) {
	const code = address.get("replay") ?? "";
	const title = el("span", "muted");
	const exits = el("div", "row", link(t("back"), "#", "small"));
	const stage = el("div", "stage");
	const header = el("header", "bar", el("h1", "logo", t("title")), title, exits);
	const element = el("main", "match replay", header, stage);
	const file = `api/replays/${encodeURIComponent(code)}`;

	/** @param {number} [status] */
	function fail(status = 0) {
		const reason = headline(t(FAILURES[status] ?? "replay.failed"));
		const watch = status === 409 && link(t("watch"), `#watch=${code}`, "primary");
		fill(stage, el("section", "card", reason, watch));
	}

	/** @param {[Room, ...RoomEvent[]]} messages */
	function show(messages) {
		const [first] = messages;
		const playback = createPlayback(messages, (room, message) => {
			race.update(room, message);
			const { result } = room;
			setText(title, result ? verdict(room, result) : t("replay.title", { code: room.room }));
		});
		const race = createRace(first, () => playback.state.time);
		const deck = createDeck(playback);
		exits.prepend(Object.assign(link(t("replay.download"), file, "small"), { download: "" }));
		fill(stage, race.element);
		element.append(deck.element);
		playback.jump(0);

		/** @type {ReturnType<typeof createAnalysis> | undefined} */
		let analysis;
		const offer = button(t("analysis.title"), analyse, "small analyse");
		deck.keys.append(offer);
		if (address.has("analyse")) analyse();

		async function analyse() {
			offer.disabled = true;
			try {
				const judged = await (await fetch(`${file}/analysis`, { signal })).json();
				analysis = createAnalysis(judged, playback, race.sides);
			} catch {
				offer.disabled = false;
				return setText(title, t("analysis.failed"));
			}
			offer.remove();
			deck.seek.append(analysis.marks);
			deck.element.append(analysis.element);
			playback.stopAt(Math.min(playback.state.shown, playback.moves.length));
		}

		let before = performance.now();
		requestAnimationFrame(function draw(now) {
			if (signal.aborted) return race.stop();
			requestAnimationFrame(draw);
			playback.advance(Math.max(0, now - before));
			before = now;
			analysis?.draw();
			race.draw();
			deck.draw();
		});
	}

	fetch(`${file}/messages`, { signal }).then(
		(response) => (response.ok ? response.json().then(show) : fail(response.status)),
		() => fail(),
	);
	return element;
}

/** The buttons and the seek bar. @param {Playback} playback */
function createDeck(playback) {
	const { state, length } = playback;
	/** @param {TextKey} key @param {string} look @param {() => void} act */
	const key = (key, look, act) => Object.assign(button("", act, look), { ariaLabel: t(key) });
	const toggle = key("replay.play", "primary toggle", playback.toggle);
	const speed = key("replay.speed", "speed", () => {
		state.speed = SPEEDS[(SPEEDS.indexOf(state.speed) + 1) % SPEEDS.length];
	});
	const bar = el("input", { type: "range", step: "any", ariaLabel: t("replay.seek") });
	bar.max = String(length);
	bar.oninput = () => playback.seek(bar.valueAsNumber);
	const keys = el(
		"div",
		"row",
		key("replay.previous", "step previous", () => playback.step(-1)),
		toggle,
		key("replay.next", "step", () => playback.step(1)),
		speed,
	);
	const seek = el("div", "seek", scoreGraph(playback.moves, length), bar);
	return {
		element: el("div", "deck", keys, seek),
		keys,
		seek,
		draw() {
			bar.valueAsNumber = state.time;
			setText(speed, `${state.speed}×`);
			speed.ariaLabel = `${t("replay.speed")} ${state.speed}×`;
			toggle.classList.toggle("playing", state.playing);
			toggle.ariaLabel = t(state.playing ? "replay.pause" : "replay.play");
		},
	};
}
