// Reporting somebody's name, and having oneself forgotten.

import { explain, t } from "../../lang/text.js";
import { openDialog } from "../../ui/dialog.js";
import { button, el, form, setText } from "../../ui/dom.js";

/** @param {Session} session @param {Map<string, string>} names by player */
export function askToReport(session, names) {
	const options = [...names].map(([value, name]) => el("option", { value }, name));
	const list = el("select", {}, ...options);
	const control = el("button", "button primary", t("report.send"));
	const status = el("p", { role: "status" });
	const question = form(
		"part",
		() => send({ type: "report", player: list.value }),
		el("p", "muted", t("report.about")),
		el("label", "field", t("report.name"), list),
		control,
	);
	const dialog = openDialog(t("menu.report"), question, status);
	const send = sender(session, dialog, control, status, () => {
		const done = button(t("privacy.ok"), () => dialog.close(), "primary");
		question.remove();
		setText(status, t("report.thanks"));
		dialog.append(done);
		done.focus();
	});
}

/** @param {Session} session */
export function askToForget(session) {
	const status = el("p", { role: "status" });
	const erase = button(t("forget.yes"), () => send({ type: "forget" }), "warning");
	const keep = button(t("forget.no"), () => dialog.close(), "primary");
	const about = [el("p", {}, t("forget.about")), el("p", "muted", t("forget.remains"))];
	const dialog = openDialog(t("forget.title"), ...about, keep, erase, status);
	const send = sender(session, dialog, erase, status, () => {});
	keep.focus();
}

/** Resolves once the player has read it. */
export function tellForgotten() {
	for (const open of document.querySelectorAll("dialog")) open.close();
	const done = button(t("privacy.ok"), () => dialog.close(), "primary");
	const dialog = openDialog(t("forgotten.title"), el("p", {}, t("forgotten.about")), done);
	done.focus();
	return new Promise((read) => dialog.addEventListener("close", read));
}

/** Gives a function that sends a request, one at a time, and shows why if it fails.
 * @param {Session} session @param {HTMLDialogElement} dialog @param {HTMLButtonElement} control
 * @param {HTMLElement} status @param {() => void} accepted */
function sender(session, dialog, control, status, accepted) {
	const open = new AbortController();
	dialog.addEventListener("close", () => open.abort());
	let asked = "";

	/** @param {string} words */
	function fail(words) {
		control.disabled = false;
		setText(status, words);
	}

	session.subscribe((_, message) => {
		if (!control.disabled) return;
		if (message.type === "reported") accepted();
		else if (message.type === "dropped") fail(t("privacy.offline"));
		else if (message.type === "error" && message.re === asked) {
			fail(message.code === "not_a_player" ? t("report.gone") : explain(message));
		}
	}, open.signal);

	return (/** @type {Client.Report | Client.Forget} */ request) => {
		if (!session.online()) return fail(t("privacy.offline"));
		[asked, control.disabled] = [request.type, true];
		setText(status, "");
		session.send(request);
	};
}
