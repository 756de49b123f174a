// Carries a player to another device, as a code, a link that holds the code, or its QR code.
//
// Whoever has the code is the player. So it is shown only when asked for, and it stays behind the
// `#` of a link or in the body of a request, where no log or proxy keeps it.

import { t } from "../../lang/text.js";
import { openDialog } from "../../ui/dialog.js";
import { button, el, fill, form, tileLabel } from "../../ui/dom.js";
import { glyph } from "../../ui/icons.js";
import { addressOf, LOOPBACK, shareRow } from "../../ui/share.js";
import { askToAdopt } from "./adoption.js";
import { readCode, writeCode } from "./code.js";

const PHONE = "M7 3h10v18H7zM11 17.5h2";

/** @param {App} app */
export function createTransfer(app) {
	const { identity } = app;
	const reveal = button(
		tileLabel(glyph(PHONE), t("carry.show"), t("carry.about")),
		() => {},
		"tile",
	);
	reveal.disabled = true;
	const label = t("carry.paste");
	const pasted = el("input", { placeholder: label, ariaLabel: label, required: true });
	Object.assign(pasted, { autocomplete: "off", autocapitalize: "none", spellcheck: false });
	const problem = el("p", { className: "warning", role: "alert" });

	/** @param {string} text */
	function offer(text) {
		const player = readCode(text);
		fill(problem);
		if (typeof player === "string") return refuse(t(`carry.${player}`));
		if (player.token === identity.usual().token) return refuse(t("carry.same"));
		// A code that nothing has checked may need a letter put right.
		if (player.checked) pasted.value = "";
		askToAdopt(app, player, player.checked);
	}

	/** @param {string} reason */
	function refuse(reason) {
		fill(problem, reason);
		pasted.focus();
	}

	const element = el(
		"section",
		"card transfer",
		el("h2", {}, t("carry.title")),
		reveal,
		form("row", () => offer(pasted.value), pasted, el("button", "button", t("carry.use"))),
		problem,
	);
	return {
		element,
		offer,

		/** @param {Server.Welcome} welcome */
		welcome({ token, lan, signed_in }) {
			// A login is carried by signing in, and the token is not its player's.
			element.hidden = Boolean(signed_in);
			reveal.disabled = false;
			reveal.onclick = () => showCode({ token, name: identity.profile.name ?? "" }, lan);
		},
	};
}

/** @param {Carried} player @param {string} [lan] */
function showCode(player, lan) {
	const address = new URL(`#player=${writeCode(player)}`, addressOf("#", lan)).href;
	const picture = el("div", "secret-qr part");
	const draw = button(t("carry.qr"), () => showQr(address, picture, draw));
	picture.append(draw);
	openDialog(
		t("carry.title"),
		el("p", "warning", t("carry.secret")),
		// Another device cannot follow a link to this machine's loopback address.
		(lan || !LOOPBACK) && picture,
		el("small", "muted", t("carry.link")),
		shareRow(address, t("carry.link"), t("carry.title")),
		el("small", "muted", t("carry.code")),
		shareRow(writeCode(player, "-"), t("carry.code")),
	);
}

/** @param {string} text @param {HTMLElement} place @param {HTMLButtonElement} draw */
async function showQr(text, place, draw) {
	const drawing = await fetch("api/qr", { method: "POST", body: text })
		.then((response) => (response.ok ? response.blob() : null))
		.catch(() => null);
	if (drawing) {
		const image = el("img", {
			src: URL.createObjectURL(drawing),
			alt: t("carry.scan"),
			tabIndex: -1,
		});
		image.onload = () => URL.revokeObjectURL(image.src);
		fill(place, image);
		image.focus();
	} else {
		fill(place, draw, el("p", { className: "warning", role: "alert" }, t("carry.undrawn")));
		draw.focus();
	}
}
