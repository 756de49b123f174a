// Carries a player to another device, as a code or as a link that holds the code.
//
// The code is the token, a colon and the name. Whoever has it is the player, so it is shown only
// when asked for, and gets no QR code: the server would have to be sent it to draw one.

import { t } from "../../lang/text.js";
import { openDialog } from "../../ui/dialog.js";
import { button, el, fill, form } from "../../ui/dom.js";
import { addressOf, shareRow } from "../../ui/share.js";

const CODE = /^([\w-]{32})(?::(.*))?$/;
const NAME_LENGTH = 24;

/** @param {string} text a code, or a whole link @returns {Carried | null} */
function readCode(text) {
	const linked = new URLSearchParams(text.split("#")[1]).get("player");
	const [, token, name = ""] = CODE.exec(text.trim()) ?? CODE.exec(linked?.trim() ?? "") ?? [];
	return token ? { token, name: [...name].slice(0, NAME_LENGTH).join("") } : null;
}

/** @param {Profile} profile @param {(player: Carried) => void} adopt */
export function createTransfer(profile, adopt) {
	const reveal = button(t("carry.show"), () => {});
	reveal.disabled = true;
	const label = t("carry.paste");
	const pasted = el("input", { placeholder: label, ariaLabel: label, required: true });
	Object.assign(pasted, { autocomplete: "off", autocapitalize: "none", spellcheck: false });
	const problem = el("p", { className: "warning", role: "alert" });

	/** @param {string} text */
	function offer(text) {
		const player = readCode(text);
		fill(problem);
		if (!player) refuse(t("carry.malformed"));
		else if (player.token === profile.token) refuse(t("carry.same"));
		else ask(player);
	}

	/** @param {string} reason */
	function refuse(reason) {
		fill(problem, reason);
		pasted.focus();
	}

	/** @param {Carried} player */
	function ask(player) {
		pasted.value = "";
		openDialog(
			player.name ? t("carry.ask", { name: player.name }) : t("carry.nameless"),
			el("p", {}, t("carry.loss")),
			button(t("carry.replace"), () => adopt(player), "primary"),
		);
	}

	return {
		element: el(
			"section",
			"card",
			el("h2", {}, t("carry.title")),
			el("p", "muted", t("carry.about")),
			reveal,
			form("row", () => offer(pasted.value), pasted, el("button", "button", t("carry.use"))),
			problem,
		),
		offer,

		/** @param {Server.Welcome} welcome */
		welcome({ token, name, lan }) {
			reveal.disabled = false;
			reveal.onclick = () => showCode(`${token}:${name}`, lan);
		},
	};
}

/** @param {string} code @param {string} [lan] */
function showCode(code, lan) {
	const address = addressOf(`#${new URLSearchParams({ player: code })}`, lan);
	openDialog(
		t("carry.title"),
		el("p", "warning", t("carry.secret")),
		el("small", "muted", t("carry.link")),
		shareRow(address, t("carry.link"), t("carry.title")),
		el("small", "muted", t("carry.code")),
		shareRow(code, t("carry.code")),
	);
}
