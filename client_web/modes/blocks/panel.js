// What is shown of a player besides their stack: the held piece, the next ones, and the falling one.

import { t } from "../../lang/text.js";
import { createPen, createSprites } from "../../ui/art/sprites.js";
import { el } from "../../ui/dom.js";
import { paint, pieceMarks, shape } from "./art.js";
import { cellsOf, enter } from "./piece.js";
import { swapHeld } from "./prediction.js";

/** Each piece of a strip has a box, five cells wide. */
const BOX = { board: ".".repeat(10), width: 5 };
const CELL = 32;
/** A player steers at most this many moves ahead of the server. */
const AHEAD = 4;
const sprite = createSprites(paint, CELL);

/** @param {"next" | "held"} name @param {number} boxes */
function createStrip(name, boxes) {
	const title = t(`blocks.${name}`);
	const pen = createPen(boxes * BOX.width * CELL, 2 * CELL);
	pen.canvas.role = "img";
	const element = el("div", name, el("span", { ariaHidden: "true" }, title), pen.canvas);

	/** @param {string} pieces */
	function show(pieces) {
		if (element.dataset.pieces === pieces) return;
		element.dataset.pieces = pieces;
		const names = [...pieces].map((gem) => "IOTSZJL"[+gem - 1]).join(" ");
		pen.canvas.ariaLabel = `${title} ${names || t("blocks.none")}`;
		pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
		for (const [i, gem] of [...pieces].entries()) {
			const cells = cellsOf(BOX, { gem, x: 0, y: 0, turns: 0 });
			const figures = shape(cells, gem, BOX.width);
			const margin = (BOX.width - 1 - Math.max(...figures.map(({ x }) => x))) / 2;
			for (const { face, x, y } of figures) {
				const left = BOX.width * i + margin + x;
				pen.drawImage(sprite(face), left * CELL, (gem === "1" ? 0.5 : y) * CELL);
			}
		}
	}

	return { element, show };
}

/** @type {Required<Mode>["panel"]} */
export function createPanel(board) {
	const [hold, next] = [createStrip("held", 1), createStrip("next", 3)];
	const element = el("div", "hand", next.element);
	/** @type {Partial<Player>} */
	let player = {};
	/** Where the player last had the piece of each move that is not over. @type {Map<number, Piece>} */
	const places = new Map();

	function show() {
		const well = { board: board.text(), width: board.width };
		const dealt = { pieces: player.pieces ?? "", held: player.held };
		const said = places.get(player.moves ?? NaN);
		const swapped = said && dealt.held !== undefined && said.gem !== dealt.pieces[0];
		const hand = swapped ? swapHeld(dealt) : dealt;
		// The server passes on whatever a player says.
		const possible = said?.gem === hand.pieces[0] && said && cellsOf(well, said).length > 0;
		const { pieces, held } = possible ? hand : dealt;
		const entering = pieces && !player.over ? enter(well, pieces[0]) : undefined;
		board.mark(pieceMarks(well, possible ? said : entering));
		next.show(pieces.slice(1));
		if (held === undefined) return;
		if (!hold.element.parentNode) element.prepend(hold.element);
		hold.show(held);
	}

	return {
		element,

		update(now) {
			player = now;
			for (const n of places.keys()) if (n < (now.moves ?? 0)) places.delete(n);
			show();
		},

		follow({ n, colour, x, y, turns }) {
			const lead = n - (player.moves ?? 0);
			if (lead < 0 || lead >= AHEAD) return;
			places.set(n, { gem: String(colour), x, y, turns });
			if (!lead) show();
		},
	};
}
