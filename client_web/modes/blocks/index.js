// Blocks mode: a move is the whole path of a falling piece.

import { picture } from "../../race/board/picture.js";
import { join, paint } from "./art.js";
import { motion } from "./motion.js";
import { createPanel } from "./panel.js";
import { cellsOf, journey } from "./piece.js";
import { steerPieces } from "./steering.js";

const art = { paint, join, motion, stock: "" };
const SAMPLE = "...3......333...................1....22.1....22.16...44.166644..";

/** @type {Mode} */
export const blocks = {
	advice: "advice.blocks",
	over: "blocks.topped",
	art,
	picture: () => picture(SAMPLE, 8, art),
	panel: createPanel,
	listen: steerPieces,

	hinted(path, { board, pieces }, { width }) {
		const well = { board: board ?? "", width };
		const piece = journey(well, pieces?.[0] ?? "", path).pop();
		return piece ? cellsOf(well, piece) : [];
	},
};
