// Everything that the host can change, in one dialog.

import { t } from "../../../lang/text.js";
import { openDialog } from "../../../ui/dialog.js";
import { button, el } from "../../../ui/dom.js";
import { shareRow } from "../../../ui/share.js";
import { partyAddress } from "../door.js";
import { askFirst } from "./confirm.js";
import { createRoster } from "./players.js";
import { playLink } from "./playing.js";

/** Each option, and whether it can be changed now.
 * @type {Record<keyof Omit<Client.ChangeEvent, "type">, (event: Server.Event) => boolean>} */
const OPTIONS = {
	locked: ({ phase }) => phase !== "ended",
	made_up: () => true,
	paused: ({ phase }) => phase === "playing",
	final: ({ phase, format, stage }) =>
		phase !== "ended" && format === "rounds" && stage !== "final",
};

/** @param {App} app @param {Party} party */
export function openControls({ session, signal }, party) {
	const { event } = party.state;
	if (!event) return;
	const open = new AbortController();
	const names = /** @type {(keyof typeof OPTIONS)[]} */ (Object.keys(OPTIONS));
	const switches = names.map((name) => {
		const box = el("input", { type: "checkbox", role: "switch" });
		box.onchange = () => party.command({ type: "change_event", [name]: box.checked });
		return { name, box, element: el("label", "switch", t(`desk.${name}`), box) };
	});
	const play = playLink(event.event);
	const end = button(t("desk.end"), askToEnd, "desk-grave");
	const actions = el("div", "row", play, end);
	const roster = createRoster(party, open.signal);

	function askToEnd() {
		askFirst(t("desk.end.ask"), t("desk.end.effect"), t("desk.end.yes"), () => {
			party.command({ type: "end_event" });
			dialog.close();
		});
	}

	/** @param {PartyState} state */
	function update({ event, commands }) {
		if (!event) return dialog.close();
		for (const { name, box, element } of switches) {
			element.hidden = !OPTIONS[name](event);
			// A switch stays as it was put until the server has answered.
			if (!commands.length) box.checked = event[name];
		}
		actions.hidden = event.phase === "ended";
	}

	const url = partyAddress(event, session.state.welcome?.lan);
	const share = shareRow(url, t("desk.link"), event.name || t("title"));
	const options = el("div", "part", ...switches.map(({ element }) => element), share, actions);
	const dialog = openDialog(t("desk.title"), el("div", "desk-panes", options, roster));
	dialog.classList.add("desk-dialog");
	dialog.addEventListener("close", () => open.abort());
	signal.addEventListener("abort", () => open.abort(), { signal: open.signal });
	party.subscribe(update, open.signal);
	update({ ...party.state, commands: [] });
}
