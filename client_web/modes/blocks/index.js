// Blocks mode: a move is the whole path of a falling piece.

import { t } from "../../lang/text.js";
import { picture } from "../../race/board/picture.js";
import { createPen, createSprites } from "../../ui/art/sprites.js";
import { el } from "../../ui/dom.js";
import { join, motion, paint, pieceMarks, shape } from "./art.js";
import { cellsOf, enter, journey } from "./piece.js";
import { steerPieces } from "./steering.js";

const art = { paint, join, motion, stock: "" };
const SAMPLE = "...3......333...................1....22.1....22.16...44.166644..";
/** The strip of next pieces: three boxes, each five cells wide. */
const BOX = { board: ".".repeat(10), width: 5 };
const CELL = 32;
const sprite = createSprites(paint, CELL);

/** @type {Mode} */
export const blocks = {
	advice: "advice.blocks",
	over: "blocks.topped",
	art,
	picture: () => picture(SAMPLE, 8, art),
	listen: steerPieces,

	hinted(path, { board, pieces }, { width }) {
		const well = { board: board ?? "", width };
		const piece = journey(well, pieces?.[0] ?? "", path).pop();
		return piece ? cellsOf(well, piece) : [];
	},

	panel(board) {
		const pen = createPen(15 * CELL, 2 * CELL);
		const element = el("div", "next", t("blocks.next"), pen.canvas);
		pen.canvas.role = "img";
		return {
			element,
			update(player) {
				const pieces = player.pieces ?? "";
				const well = { board: board.text(), width: board.width };
				board.mark(pieceMarks(well, pieces ? enter(well, pieces[0]) : undefined));
				if (element.dataset.pieces === pieces) return;
				element.dataset.pieces = pieces;
				const next = [...pieces.slice(1)];
				const names = next.map((gem) => "IOTSZJL"[+gem - 1]);
				pen.canvas.ariaLabel = [t("blocks.next"), ...names].join(" ");
				pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
				for (const [i, gem] of next.entries()) {
					const cells = cellsOf(BOX, { gem, x: 1, y: 0, turns: 0 });
					for (const { face, x, y } of shape(cells, gem, BOX.width)) {
						pen.drawImage(sprite(face), (5 * i + x) * CELL, (gem === "1" ? 0.5 : y) * CELL);
					}
				}
			},
		};
	},
};
