// The title picture: the game's name, over two players and their boards of the same gems.

import { t } from "../../lang/text.js";
import { paintGem } from "../../ui/art/sprites.js";
import { el, fill } from "../../ui/dom.js";
import { avatar } from "../../ui/player/avatar.js";

const WIDTH = 4;
/** The far player has yet to find the run of stars. */
const NEAR = "5142" + "3336" + "2v15" + "6541";
const FAR = "5132" + "3346" + "2v15" + "6541";
const RUN = [4, 5, 6];

/** @param {App} app */
export function titleScene({ session, signal }) {
	const size = Math.ceil(Math.min(innerWidth / 8, 96) * devicePixelRatio);
	const sprites = new Map([...new Set(`${NEAR}*`)].map((gem) => [gem, paintGem(gem, size)]));

	/** @param {string} gem @param {boolean} lit */
	function cell(gem, lit) {
		const canvas = el("canvas", { width: size, height: size, className: lit ? "home-lit" : "" });
		canvas.getContext("2d")?.drawImage(/** @type {HTMLCanvasElement} */ (sprites.get(gem)), 0, 0);
		return canvas;
	}

	/** @param {string} gems @param {number[]} lit @param {Element} face */
	function board(gems, lit, face) {
		const cells = [...gems].map((gem, place) => cell(gem, lit.includes(place)));
		const element = el("div", "home-board", ...cells, face);
		element.style.gridTemplateColumns = `repeat(${WIDTH}, 1fr)`;
		return element;
	}

	const own = el("div", "home-face");
	const tagline = el("p", "muted");
	function showOwn() {
		const { welcome } = session.state;
		fill(own, welcome && avatar(welcome.player));
		fill(tagline, welcome?.site ? el("strong", { dir: "auto" }, welcome.site) : t("tagline"));
	}

	session.subscribe((_, { type }) => type === "welcome" && showOwn(), signal);
	showOwn();
	const boards = el(
		"div",
		{ className: "home-boards", ariaHidden: "true" },
		board(NEAR, RUN, own),
		board(FAR, [], el("div", "home-face", avatar("rival"))),
		sprites.get("*"),
	);
	return el("div", "home-title", el("h1", "logo", t("title")), tagline, boards);
}
