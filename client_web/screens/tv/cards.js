// What is shown in place of a race: the interval between matches, or the way back to one's own.

import { t } from "../../lang/text.js";
import { gemRow } from "../../ui/art/banner.js";
import { el, headline, link, setText } from "../../ui/dom.js";
import { addressOf, LOOPBACK } from "../../ui/share.js";
import { createFixtures } from "../../ui/watch/fixtures.js";
import { finishedFixture, liveFixture } from "../../ui/watch/matches.js";

const FIXTURES_SHOWN = 3;

/** Gives the one card that leads back to the player's own match, wherever that is now. */
export function createOwnMatch() {
	const back = link(t("tv.return"), "", "primary");
	const card = el("div", "card", headline(t("tv.own")), back);
	return (/** @type {string} */ code) => {
		back.href = `#join=${code}`;
		return card;
	};
}

/** Invites the audience to play, above those who wait for an opponent and the latest results.
 * @param {Session} session */
export function createInterval(session) {
	const fixtures = createFixtures();
	const code = el("img", { alt: t("tv.qr") });
	const address = el("strong");
	const invitation = el("div", "scan", code, el("p", {}, t("tv.scan")), address);
	const call = el(
		"div",
		"call",
		gemRow("1235*46"),
		headline(t("tv.next")),
		el("p", "muted", t("tv.waiting")),
	);

	return {
		element: el("div", "interval", el("section", "card night", call, invitation), fixtures.element),

		/** @param {PublicMatches} matches */
		update({ live, recent }) {
			const waiting = (live ?? []).filter(({ names }) => names.length === 1).map(liveFixture);
			const all = [...waiting, ...(recent ?? []).map(finishedFixture)];
			fixtures.show(all.slice(0, FIXTURES_SHOWN));

			const lan = session.state.welcome?.lan;
			const url = addressOf("", lan);
			const source = `api/qr?${new URLSearchParams({ text: url })}`;
			// No other device could open a loopback address.
			invitation.hidden = LOOPBACK && !lan;
			if (!invitation.hidden && code.getAttribute("src") !== source) code.src = source;
			setText(address, url.replace(/^https?:\/\/|\/$/g, ""));
		},
	};
}
