// A party as the whole room sees it. Its host also finds their controls here.

import { explain, t } from "../../lang/text.js";
import { partyOf } from "../../session/party.js";
import { el, fill, headline, link } from "../../ui/dom.js";
import { createNotice } from "../../ui/notice.js";
import { forgetHosted, noteHosted } from "../../ui/party/hosted.js";
import { keepAwake } from "../../ui/watch/awake.js";
import { createCeremony } from "./ceremony.js";
import { createDesk } from "./desk/desk.js";
import { createDoor } from "./door.js";
import { createFeature } from "./feature.js";
import { createHeading } from "./heading.js";
import { createBreak, createLobby, createPlay } from "./scenes.js";
import { withFigures } from "./tables.js";

/** The clocks, and the choice of a match, move on between messages. */
const TICK_MS = 250;
/** @type {Partial<Record<Server.Event["stage"], SceneName>>} */
const SCENES = { lobby: "lobby", break: "break", ended: "podium" };

/** @param {App} app */
export function mount(app) {
	const { session, signal } = app;
	const party = partyOf(session);
	const asked = (app.address.get("projector") ?? "").toUpperCase();
	const [door, heading, notice] = [createDoor(), createHeading(), createNotice(app)];
	const desk = createDesk(app, party);
	const feature = createFeature(app);
	const stage = el("div", "show-stage");
	const element = el(
		"main",
		"show night",
		heading.element,
		desk.tools,
		door.element,
		stage,
		desk.cues,
		notice.element,
	);
	/** @returns {Record<SceneName, ShowScene>} */
	const createScenes = () => ({
		lobby: createLobby(desk.edit),
		play: createPlay(feature),
		break: createBreak(),
		podium: createCeremony(signal),
	});
	let scenes = createScenes();
	let before = party.state;

	function draw() {
		const { event, standings, scores } = party.state;
		if (!event || !standings) return;
		const tables = withFigures(standings.tables, scores?.tables ?? []);
		const hosting = event.host === session.state.welcome?.player;
		const show = { event, standings: standings.standings, tables, hosting };
		feature.direct(tables);
		// The room sees how the last match ended before it sees what that has changed.
		const name = (!feature.lingering() && SCENES[event.stage]) || "play";
		if (element.dataset.scene !== name) fill(stage, scenes[name].element);
		element.dataset.scene = name;
		door.update(event, session.state.welcome?.lan);
		heading.update(show, session.now());
		desk.update(show, name);
		scenes[name].update(show);
	}

	/** @param {Server.Event} event */
	function note(event) {
		if (event.event !== before.event?.event) {
			history.replaceState(null, "", `#projector=${event.event}`);
			scenes = createScenes();
			delete element.dataset.scene;
		}
		if (event.host === session.state.welcome?.player) noteHosted(event);
	}

	/** @param {Refusal} refusal */
	function turnAway(refusal) {
		const gone = refusal.code === "no_such_event";
		if (gone) forgetHosted(before.code ?? asked);
		feature.direct([]);
		const why = headline(gone ? t("projector.missing") : explain(refusal));
		element.className = "lobby";
		fill(element, el("div", { className: "card", role: "alert" }, why, link(t("back"), "#")));
	}

	party.watch(asked);
	party.subscribe((state) => {
		const { event, refusal, declined, commands } = state;
		if (refusal && !state.watching) return turnAway(refusal);
		if (event && event !== before.event) note(event);
		if (declined && declined !== before.declined) notice.tell(explain(declined));
		before = state;
		if (event?.again && !commands.length) party.watch(event.again);
		else draw();
	}, signal);
	const timer = setInterval(draw, TICK_MS);
	signal.addEventListener("abort", () => {
		clearInterval(timer);
		party.stopWatching();
	});
	keepAwake(signal);
	draw();
	return element;
}
