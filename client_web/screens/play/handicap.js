// Setting a handicap for a duel with a friend: who gets the help, and how much.

import { t } from "../../lang/text.js";
import { openDialog } from "../../ui/dialog.js";
import { button, choice, el, fill } from "../../ui/dom.js";
import { handicapNote } from "../../ui/player/fights.js";

const LEVELS = /** @type {const} */ (["1", "2", "3"]);
/** Whoever opens a room takes this seat. */
const OWN_SEAT = 0;

/** @param {(handicap: Chosen) => void} invite */
export function askHandicap(invite) {
	let level = /** @type {(typeof LEVELS)[number]} */ ("1");
	let stronger = OWN_SEAT;
	const settings = () => ({ handicap: Number(level), handicap_seat: stronger });
	const effect = el("div", { className: "play-effect", role: "status" });
	const show = () =>
		fill(effect, el("strong", {}, t(`uneven.${level}`)), handicapNote(settings(), OWN_SEAT));

	/** @type {[string, string][]} */
	const people = [
		["other", t("uneven.other")],
		["me", t("uneven.me")],
	];
	const who = choice(t("uneven.who"), people, "other", (helped) => {
		stronger = helped === "me" ? 1 - OWN_SEAT : OWN_SEAT;
		show();
	});
	/** @type {[typeof level, string][]} */
	const sizes = LEVELS.map((each) => [each, t(`handicap.${each}`)]);
	const size = choice(t("uneven.size"), sizes, level, (picked) => {
		level = picked;
		show();
	});
	const go = button(t("play.friend"), () => invite(settings()), "primary");
	show();
	openDialog(t("handicap.title"), who, size, effect, go);
}
