// What the operator's site adds to every screen: its name, its privacy notice, logins and reports.

import { t } from "./lang/text.js";
import { needsLogin } from "./session/login.js";
import { openDialog } from "./ui/dialog.js";
import { button, el, link } from "./ui/dom.js";
import { endMenusWith } from "./ui/menu.js";
import { namesOnShow } from "./ui/player/names.js";

/** @param {Loader} loader @param {Identity} identity @param {Session} session */
export function followSite(loader, identity, session) {
	const dialogs = () => loader.load("screens/privacy/dialog.js").catch(() => null);

	function menuItems() {
		const { player, privacy } = session.state.welcome ?? {};
		const names = namesOnShow(player);
		const items = [
			names.size > 0 && button(t("menu.report"), () => report(names), "quiet small"),
			privacy &&
				Object.assign(link(t("menu.privacy"), privacy, "quiet small"), { target: "_blank" }),
		].filter(Boolean);
		return [items.length > 0 && el("div", "row", ...items)];
	}

	/** @param {Map<string, string>} names */
	async function report(names) {
		document.querySelector("dialog")?.close();
		const loaded = await dialogs();
		if (loaded) loaded.askToReport(session, names);
		else openDialog(t("load.failed"));
	}

	/** To connect again as the same player would bring the name back. */
	async function startAfresh() {
		session.close();
		identity.forget();
		await (await dialogs())?.tellForgotten();
		history.replaceState(null, "", location.pathname);
		location.reload();
	}

	endMenusWith(menuItems);
	watchLogin(loader, session);
	session.subscribe(({ room, barred }, message) => {
		// The server has resigned their match. The first screen says why.
		if (room && barred?.code === "banned") {
			session.leave();
			location.hash = "";
		}
		if (message.type === "welcome" && message.site) document.title = message.site;
		if (message.type === "forgotten") startAfresh();
	});
}

/** Asks for a login when the server refuses for want of one, and again on each new screen.
 * @param {Loader} loader @param {Session} session */
function watchLogin(loader, session) {
	/** @type {HTMLDialogElement | null} */
	let dialog = null;
	let opening = false;
	/** The address at which the player has closed the dialog. */
	let closedAt = "";
	session.subscribe(async ({ barred }, { type }) => {
		if (type === "welcome") dialog?.close();
		if (!barred || !needsLogin(barred)) return;
		if (opening || dialog?.isConnected || closedAt === location.href) return;
		opening = true;
		dialog = await loader
			.load("screens/login/dialog.js")
			.then(({ askToSignIn }) => askToSignIn(barred))
			.catch(() => null);
		dialog?.addEventListener("close", () => {
			closedAt = session.online() ? "" : location.href;
		});
		opening = false;
	});
}
