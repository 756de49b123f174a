// Finding a player, and renaming or removing them.

import { t } from "../../../lang/text.js";
import { openDialog } from "../../../ui/dialog.js";
import { button, el, fill, form } from "../../../ui/dom.js";
import { avatar } from "../../../ui/player/avatar.js";
import { localName, nameText } from "../../../ui/player/names.js";
import { askFirst } from "./confirm.js";

const NAME_LENGTH = 24;
const LISTED = 60;

/** The players by name, which unlike their places holds still under a finger.
 * @param {Party} party @param {AbortSignal} signal */
export function createRoster(party, signal) {
	const sought = el("input", {
		type: "search",
		dir: "auto",
		maxLength: NAME_LENGTH,
		oninput: show,
	});
	const list = el("div", "desk-roster");
	/** Those below the top of a large party, whom only its results list. @type {Server.Standing[]} */
	let everyone = [];
	let [shown, commanding] = ["", true];

	function show() {
		const { event, standings } = party.state;
		const top = standings?.standings ?? [];
		const text = sought.value.trim().toLowerCase();
		const all = top.length < (event?.players ?? 0) && everyone.length ? everyone : top;
		const found = all.filter(({ name }) => localName(name).toLowerCase().includes(text));
		found.sort((a, b) => localName(a.name).localeCompare(localName(b.name)));
		const plan = JSON.stringify(found.map(({ player, name }) => [player, name]));
		if (plan === shown) return;
		shown = plan;
		const rows = found
			.slice(0, LISTED)
			.map((each) =>
				button([avatar(each.player), nameText(each.name)], () => editPlayer(party, each), "small"),
			);
		const more = found.length - rows.length;
		fill(list, ...rows, more > 0 && el("p", "muted", t("ranking.more", { count: more })));
	}

	async function fetchEveryone() {
		const response = await fetch(`api/events/${party.state.code}`, { signal });
		everyone = (await response.json()).standings;
		show();
	}

	/** @param {PartyState} state */
	function update({ event, standings, commands }) {
		const large = (event?.players ?? 0) > (standings?.standings.length ?? Infinity);
		// After a failure, the top of the standings is still there to choose from.
		if (large && commanding && !commands.length) fetchEveryone().catch(() => {});
		commanding = commands.length > 0;
		show();
	}

	party.subscribe(update, signal);
	update(party.state);
	return el("div", "part", el("label", "field", t("desk.find"), sought), list);
}

/** @param {Party} party @param {Server.Standing} standing */
export function editPlayer(party, { player, name }) {
	const field = el("input", { value: localName(name), maxLength: NAME_LENGTH, dir: "auto" });

	function rename() {
		const typed = field.value.trim();
		if (typed !== localName(name)) party.command({ type: "rename_player", player, name: typed });
		dialog.close();
	}

	function askToRemove() {
		const question = t("desk.remove.ask", { name: localName(name) });
		askFirst(question, t("desk.remove.effect"), t("desk.remove.yes"), () => {
			party.command({ type: "remove_player", player });
			dialog.close();
		});
	}

	const remove =
		player !== party.state.event?.host && button(t("desk.remove"), askToRemove, "desk-grave");
	const actions = el("div", "row", remove, el("button", "button", t("desk.rename")));
	const fields = form("part", rename, el("label", "field", t("desk.name"), field), actions);
	const dialog = openDialog(localName(name), fields);
}
