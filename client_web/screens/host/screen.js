// Opening a party: a game, a length and one press. The projector takes over from there.

import { explain, t } from "../../lang/text.js";
import { findCode } from "../../session/links.js";
import { partyOf } from "../../session/party.js";
import { topBar } from "../../ui/bar.js";
import { button, el, fill, form, link, setText, tileLabel } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { createNotice } from "../../ui/notice.js";
import { hostedParties, noteHosted } from "../../ui/party/hosted.js";
import { partyTitle } from "../../ui/party/ranking/wording.js";
import { loadPresets, loadSchemas, modeOf } from "../../ui/presets.js";
import { createGamePicker } from "./game.js";
import { createPlanner, longestMinutes } from "./plan.js";

/** @param {App} app */
export function mount(app) {
	// A party's code in place of a game is the host's way to its controls.
	const code = findCode(app.address.get("host") ?? "");
	if (code === app.address.get("host")) location.replace(`#projector=${code}`);
	const body = el("div", "part");
	Promise.all([loadPresets(app.loader), loadSchemas()]).then(([presets, schemas]) => {
		if (app.signal.aborted) return;
		if (schemas && Object.keys(presets).length)
			return fill(body, createForm(app, presets, schemas));
		const retry = button(t("load.retry"), app.route, "primary");
		fill(body, el("p", { role: "alert" }, t("load.failed")), retry);
	});
	const bar = topBar(t("host.title"), "#play", t("host.back"));
	return el("main", "sheet host-sheet", bar, waysBack(app), body, createNotice(app).element);
}

/** @param {App} app @param {Record<string, Chosen>} presets @param {Schemas} schemas */
function createForm(app, presets, schemas) {
	const party = partyOf(app.session);
	const game = createGamePicker(app.address, presets, estimate);
	const planner = createPlanner(estimate);
	const time = el("p", { className: "host-estimate", role: "status" });
	const problem = el("p", { className: "warning", role: "alert" });
	const open = el("button", "button primary", t("host.open"));
	let asking = false;

	function estimate() {
		const settings = game.settings();
		const seconds = settings.seconds ?? schemas[modeOf(settings)]?.properties.seconds.default;
		const plan = planner.plan();
		const minutes = longestMinutes(plan, Number(seconds));
		setText(time, minutes ? t(`host.time.${plan.format}`, { minutes }) : "");
	}

	/** @param {boolean} now */
	function setAsking(now) {
		asking = now;
		open.ariaDisabled = String(now);
	}

	function submit() {
		if (asking) return;
		setText(problem, "");
		party.create({ ...planner.plan(), settings: game.settings() });
		setAsking(true);
	}

	party.subscribe(({ event, refusal }) => {
		if (!asking || !(event || refusal)) return;
		setAsking(false);
		if (refusal) setText(problem, explain(refusal));
		if (!event) return;
		noteHosted(event);
		location.hash = `#projector=${event.event}`;
	}, app.signal);
	app.signal.addEventListener("abort", () => asking && party.leave());
	estimate();
	const choices = el("div", "card", planner.lengths, time, open, problem, planner.more);
	return form("host-form", submit, game.element, choices);
}

/** A host whose browser was closed comes here to look for their party. @param {App} app */
function waysBack({ session, signal }) {
	const element = el("div", "host-returns");
	function show() {
		const own = hostedParties().filter(({ host }) => host === session.state.welcome?.player);
		const tiles = own.map((party) => {
			const ended = party.phase === "ended";
			const about = `${partyTitle(party)} · ${party.event}`;
			const label = tileLabel(
				icon(ended ? "cup" : "crowd"),
				t(ended ? "host.past" : "host.return"),
				about,
			);
			return link(label, `#${ended ? "results" : "projector"}=${party.event}`, "tile");
		});
		fill(element, ...tiles);
		element.hidden = !tiles.length;
	}

	session.subscribe((_, { type }) => type === "welcome" && show(), signal);
	show();
	return element;
}
