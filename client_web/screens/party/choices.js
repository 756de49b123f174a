// What a player can do between matches. The buttons stay put, and are hidden when they do not apply.

import { t } from "../../lang/text.js";
import { eventHash } from "../../session/links.js";
import { partyOf } from "../../session/party.js";
import { openDialog } from "../../ui/dialog.js";
import { button, el, form, link } from "../../ui/dom.js";
import { nameField } from "../../ui/player/name.js";
import { BOTS } from "../../ui/presets.js";

/** An arena pairs every 2 seconds, so whoever is free for this long after their rest is alone. */
const ALONE_MS = 4000;

/** @param {App} app @param {Usher} usher */
export function createChoices(app, usher) {
	const { address, session, signal } = app;
	const code = address.get("party") ?? "";
	const party = partyOf(session);
	/** @param {boolean} out */
	const sitOut = (out) => () => party.command({ type: "sit_out", out });
	const playOn = button(t("ticket.back"), sitOut(false), "primary");
	const warmUp = button(t("ticket.warm_up"), startWarmUp, "primary");
	const results = link(t("ticket.results"), eventHash("results", code), "primary");
	const pause = button(t("ticket.pause"), sitOut(true), "small");
	const rename = button(t("ticket.rename"), askName, "small");
	const hosting = link(t("ticket.host"), eventHash("projector", code), "small");
	const leave = button(t("ticket.leave"), askToLeave, "quiet small");
	let aloneTimer = 0;
	warmUp.hidden = true;
	signal.addEventListener("abort", () => clearTimeout(aloneTimer));

	function startWarmUp() {
		app.enter({ type: "create", opponent: BOTS[0], settings: party.state.event?.settings });
	}

	function askName() {
		const done = el("button", "button primary", t("ticket.done"));
		const fields = form("part", () => dialog.close(), nameField(app), done);
		const dialog = openDialog(t("ticket.rename"), fields);
		dialog.querySelector("input")?.focus();
		dialog.addEventListener("close", () => session.updateName());
	}

	function askToLeave() {
		const stay = button(t("ticket.leave.no"), () => dialog.close(), "primary");
		const go = button(t("ticket.leave.yes"), () => {
			history.replaceState(null, "", "#");
			app.route();
			usher.leave();
		});
		const dialog = openDialog(t("ticket.leave.ask"), el("p", {}, t("ticket.kept")), stay, go);
	}

	/** @param {Server.Event} event @param {boolean} free */
	function offerWarmUp({ stage, players, break_seconds, last }, free) {
		if (stage !== "arena" || !free) {
			clearTimeout(aloneTimer);
			[aloneTimer, warmUp.hidden] = [0, true];
			return;
		}
		const rest = last && players > 1 ? 1000 * break_seconds : 0;
		aloneTimer ||= setTimeout(() => {
			warmUp.hidden = false;
		}, rest + ALONE_MS);
	}

	return {
		element: el(
			"div",
			"part",
			playOn,
			warmUp,
			results,
			el("div", "row", pause, rename, hosting, leave),
		),

		/** @param {Server.Event} event @param {Server.Standing} you */
		update(event, { player, status }) {
			const { stage } = event;
			const on = stage !== "ended" && stage !== "closing";
			const focused = document.activeElement;
			playOn.hidden = !on || status !== "resting";
			pause.hidden = !on || stage === "lobby" || status === "resting";
			rename.hidden = stage !== "lobby" || event.made_up;
			hosting.hidden = event.host !== player;
			results.hidden = stage !== "ended";
			leave.hidden = stage === "ended";
			if (focused === pause && !playOn.hidden) playOn.focus();
			if (focused === playOn && !pause.hidden) pause.focus();
			offerWarmUp(event, status === "free");
		},
	};
}
