// A list of matches as cards. Each is a link, and keeps its element while its scores change.

import { formatNumber, t } from "../../lang/text.js";
import { el, fill, setText } from "../dom.js";
import { icon } from "../icons.js";
import { loadText } from "../player/fights.js";
import { nameplate } from "../player/nameplate.js";
import { modeName } from "../presets.js";

const SEATS = [0, 1];
/** The fields that change while a card stands. */
const FIGURES = ["score", "loads"];

export function createFixtures() {
	const element = el("ul", "fixtures");
	/** @type {Map<string, ReturnType<typeof createCard>>} */
	const cards = new Map();

	return {
		element,

		/** A card never changes places with another, and stays for as long as it has the focus.
		 * @param {Fixture[]} fixtures @param {boolean} [still] whether only the scores may change */
		show(fixtures, still = false) {
			const listed = new Map(fixtures.map((fixture) => [fixture.room, fixture]));
			for (const [code, card] of cards) {
				const fixture = listed.get(code);
				if (fixture) card.update(fixture, still);
				else if (still) continue;
				else if (card.element.contains(document.activeElement)) card.close();
				else if (cards.delete(code)) card.element.remove();
			}
			if (still) return;
			/** @type {Element | null} */
			let next = null;
			for (const fixture of [...fixtures].reverse()) {
				const card = cards.get(fixture.room) ?? createCard(fixture);
				if (!cards.has(fixture.room)) element.insertBefore(card.element, next);
				cards.set(fixture.room, card);
				next = card.element;
			}
		},
	};
}

/** Where a card leads. @param {Fixture} fixture */
function action({ phase, players }) {
	if (phase === "ended") return "replay";
	return players.length === 1 ? "join" : "watch";
}

/** @param {Fixture} first */
function createCard(first) {
	const link = el("a", "button night fixture");
	const scores = SEATS.map(() => el("strong", "points"));
	const lanes = SEATS.map(() => el("span", "progress"));
	let built = "";

	/** @param {Fixture} fixture */
	function build(fixture) {
		const { room, phase, mode, rated, players, winner } = fixture;
		const about = [modeName(mode), rated && t("watch.rated")].filter(Boolean).join(" · ");
		const rows = SEATS.map((seat) => {
			const player = players[seat];
			const who = player ? nameplate(player, false) : el("span", "muted", t("watch.free"));
			const cup =
				seat === winner && el("span", { role: "img", ariaLabel: t("watch.winner") }, icon("cup"));
			return el("div", "entrant", who, cup, scores[seat], phase !== "waiting" && lanes[seat]);
		});
		const leads = action(fixture);
		const go = el("span", "go", t(`watch.go.${leads}`), icon("next"));
		link.href = `#${leads}=${room}`;
		link.dataset.phase = phase;
		fill(link, el("div", "heading", el("span", "about", about), go), ...rows);
	}

	/** @param {Fixture} fixture @param {boolean} [still] */
	function update(fixture, still) {
		const plan = JSON.stringify(fixture, (key, value) =>
			FIGURES.includes(key) ? undefined : value,
		);
		if (plan !== built && !still) {
			built = plan;
			build(fixture);
		}
		const loads = fixture.phase === "waiting" ? undefined : fixture.loads;
		const figures = loads ?? SEATS.map((seat) => fixture.players[seat]?.score);
		const most = Math.max(1, ...figures.map((figure) => figure ?? 0));
		/** @param {number} figure */
		const worded = (figure) => (loads ? loadText(fixture, figure) : formatNumber(figure));
		link.classList.toggle("loaded", Boolean(loads));
		for (const [seat, figure] of figures.entries()) {
			setText(scores[seat], figure === undefined ? "" : worded(figure));
			lanes[seat].style.scale = `${(figure ?? 0) / most} 1`;
		}
	}

	/** Its match has left the list. */
	function close() {
		built = "";
		link.dataset.phase = "ended";
	}

	update(first);
	return { element: el("li", {}, link), update, close };
}
