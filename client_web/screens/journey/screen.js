// The journey: its map, with the player's stars, and the way to the next level.

import { formatNumber, t } from "../../lang/text.js";
import { followProgress, starTotal } from "../../session/progress.js";
import { checkSeat, levelInProgress } from "../../session/seats.js";
import { topBar } from "../../ui/bar.js";
import { button, el, fill, link, setText, tileLabel } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { levelName, loadLevels, mapHash } from "../../ui/levels/levels.js";
import { createNotice } from "../../ui/notice.js";
import { openCard } from "./card.js";
import { createMap } from "./map.js";

/** @param {App} app */
export function mount(app) {
	const bar = topBar(t("journey.title"));
	const element = el("main", "sheet journey", bar, createNotice(app).element);
	loadLevels().then((levels) => {
		if (app.signal.aborted) return;
		if (levels.length) return showJourney(app, levels, element, bar);
		const words = el("p", { role: "alert" }, t("load.failed"));
		element.append(el("div", "card", words, button(t("load.retry"), app.route, "primary")));
	});
	return element;
}

/** @param {App} app @param {Level[]} levels @param {HTMLElement} element @param {HTMLElement} bar */
function showJourney(app, levels, element, bar) {
	const { session, signal, address } = app;
	const map = createMap(levels, open);
	const total = el("span");
	const onward = button("", () => play(next()), "tile primary");
	const daily = link([icon("calendar"), t("daily.title")], "#daily", "small");
	const asked = levels.find(({ id }) => id === (address.get("journey") || address.get("at")));
	let placed = false;

	const stars = () => session.state.progress?.stars ?? {};
	const begun = () => levelInProgress(session.state.welcome?.player);

	/** The level that was begun, or the first that is not passed, or the first that lacks a star. */
	const next = () =>
		levels.find(({ id }) => id === begun()?.journey) ??
		levels.find(({ id }) => !stars()[id]) ??
		levels.find(({ id }) => stars()[id] < 3) ??
		levels[levels.length - 1];

	/** @param {Level} level */
	function play({ id }) {
		const seat = begun();
		history.replaceState(null, "", mapHash(id));
		app.enter(
			seat?.journey === id ? { type: "join", room: seat.room } : { type: "create", journey: id },
		);
	}

	/** @param {Level} level */
	function open(level) {
		const standing = { stars: stars()[level.id] ?? 0, begun: begun()?.journey === level.id };
		openCard(app, level, levels.indexOf(level) + 1, standing, () => play(level));
	}

	function show() {
		const { progress, welcome } = session.state;
		onward.disabled = !progress;
		const level = next();
		const title = t(begun() ? "journey.continue" : "journey.play");
		const name = `${formatNumber(levels.indexOf(level) + 1)}. ${levelName(level.id)}`;
		// Replacing what is under a finger would lose its tap.
		if (onward.textContent !== title + name)
			fill(onward, ...[tileLabel(icon("play"), title, name)].flat());
		if (!progress || !welcome) return;
		setText(total, `${formatNumber(starTotal(stars()))} / ${formatNumber(3 * levels.length)}`);
		map.show(stars(), level, welcome.player);
		if (placed) return;
		placed = true;
		map.reveal(asked ?? level);
		if (asked && address.get("journey")) open(asked);
	}

	/** The game may have ended elsewhere, or after a day without a move. */
	function checkBegun() {
		const seat = begun();
		if (seat) checkSeat(seat).then(() => signal.aborted || show());
	}

	const tally = el(
		"p",
		"journey-total",
		icon("star"),
		el("span", "unseen", t("journey.total")),
		total,
	);
	bar.lastElementChild?.before(tally);
	element.append(map.element, el("div", "journey-dock", daily, onward));
	session.subscribe((_, { type }) => {
		if (type === "welcome") checkBegun();
		if (type === "progress") show();
	}, signal);
	followProgress(session, signal);
	checkBegun();
	show();
}
