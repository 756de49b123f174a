// Duel mode: swap mode with stones.

import { picture, sampleGems } from "../race/board/picture.js";
import { GEMS, isGem, STONE } from "../ui/art/gems.js";
import { paintGem } from "../ui/art/sprites.js";
import { paintStone } from "../ui/art/stone.js";
import { swap } from "./swap.js";

/** How deep the stones lie in each column of a picture. */
const HEAPS = [1, 2, 0, 1, 3, 1, 0, 2];

/** @type {Art} */
const art = {
	paint: (face, size) => (face === STONE ? paintStone(size) : paintGem(face, size)),
	stock: GEMS + STONE,
};

/** @type {Mode} */
export const duel = {
	...swap,
	advice: "advice.duel",
	art,

	picture(settings) {
		const { board, width } = sampleGems(settings, settings.kinds ?? 6, false);
		const cells = [...board].map((gem, cell) => {
			const buried = !settings.level && cell < width * HEAPS[(cell % width) % HEAPS.length];
			return buried && isGem(gem) ? STONE : gem;
		});
		return picture(cells.join(""), width, art);
	},
};
