// The public parties and matches that can be watched now, and those that ended last.

import { t } from "../../lang/text.js";
import { gemRow } from "../../ui/art/banner.js";
import { topBar } from "../../ui/bar.js";
import { button, el, headline, link, tileLabel } from "../../ui/dom.js";
import { glyph } from "../../ui/icons.js";
import { createNotice } from "../../ui/notice.js";
import { createFixtures } from "../../ui/watch/fixtures.js";
import { finishedFixture, followMatches, liveFixture } from "../../ui/watch/matches.js";
import { followParties } from "./parties.js";

const TELEVISION = "M3 8h18v12H3zM8 3l4 5 4-5";
const FILE = "M5 3h9l5 5v13H5zM10 11v6l5-3z";
/** Nothing moves under a press, or just after it. The end of a press is not always heard of. */
const STILL_MS = { pointerdown: 10_000, pointerup: 500, pointercancel: 500 };

/** @param {App} app */
export function mount(app) {
	const [live, recent] = [createFixtures(), createFixtures()];
	const [livePart, recentPart] = [
		part(t("watch.live"), live.element),
		part(t("watch.recent"), recent.element),
	];
	const parties = el("ul", "fixtures");
	const partiesPart = part(t("watch.parties"), parties);
	const empty = el(
		"section",
		{ className: "card night nobody", hidden: true },
		gemRow("15*34"),
		headline(t("watch.empty")),
		el("p", "muted", t("watch.first")),
		button(t("watch.play"), () => app.enter({ type: "queue" }), "primary"),
	);
	const ways = el(
		"div",
		"more-to-watch",
		link(tileLabel(glyph(TELEVISION), t("watch.tv"), t("watch.tv.about")), "#tv", "tile"),
		link(tileLabel(glyph(FILE), t("watch.file"), t("watch.file.about")), "#replay", "tile"),
	);
	const notice = createNotice(app).element;
	const screen = el(
		"main",
		"sheet watchlist",
		topBar(t("watch")),
		ways,
		partiesPart,
		empty,
		livePart,
		recentPart,
		notice,
	);

	let stillUntil = 0;
	for (const [type, ms] of Object.entries(STILL_MS)) {
		screen.addEventListener(type, () => {
			stillUntil = performance.now() + ms;
		});
	}

	followParties(parties, app.signal, () => {
		partiesPart.hidden = !parties.firstChild;
	});
	followMatches(app, (matches) => {
		if (!matches.live) return;
		const still = performance.now() < stillUntil;
		// The oldest come first, so that a new match pushes no other aside. On a busy server the
		// oldest of all come without scores, and go last.
		const listings = matches.live.filter(({ names }) => names.length).reverse();
		listings.sort((a, b) => Number(!a.scores) - Number(!b.scores));
		live.show(listings.map(liveFixture), still);
		recent.show((matches.recent ?? []).map(finishedFixture), still);
		if (still) return;
		livePart.hidden = !live.element.firstChild;
		recentPart.hidden = !recent.element.firstChild;
		empty.hidden = !livePart.hidden && !empty.contains(document.activeElement);
	});
	return screen;
}

/** @param {string} title @param {HTMLElement} list */
const part = (title, list) =>
	el("section", { className: "part", hidden: true }, el("h2", {}, title), list);
