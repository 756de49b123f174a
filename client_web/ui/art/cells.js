// The picture and the name of whatever a cell can hold.

import { t, tOr } from "../../lang/text.js";
import { describe, EMPTY, HOLE, hitsToGo, KEY, STONE } from "./gems.js";
import { paintCrate, paintIce, paintKey } from "./obstacles.js";
import { paintGem } from "./sprites.js";
import { paintStone } from "./stone.js";

/** The faces of one and two layers of ice. No board holds these characters. */
export const ICE_FACES = "-=";

/** @type {Paint} */
export function paintCell(face, size) {
	if (face === STONE) return paintStone(size);
	if (face === KEY) return paintKey(size);
	if (ICE_FACES.includes(face)) return paintIce(ICE_FACES.indexOf(face) + 1, size);
	return hitsToGo(face) ? paintCrate(hitsToGo(face), size) : paintGem(face, size);
}

/** @param {string} cell @param {number} [layers] of ice under it */
export function cellName(cell, layers = 0) {
	const name = contentName(cell);
	return layers ? onIce(name, layers) : name;
}

/** @param {string} name @param {number} layers */
export const onIce = (name, layers) =>
	`${name}, ${t(layers > 1 ? "cell.on.thick" : "cell.on.ice")}`;

/** @param {string} cell */
function contentName(cell) {
	if (cell === HOLE) return t("cell.hole");
	if (cell === EMPTY) return t("cell.empty");
	if (cell === STONE) return t("cell.stone");
	if (cell === KEY) return t("cell.key");
	if (hitsToGo(cell)) return t("cell.crate", { hits: hitsToGo(cell) });
	const { kind, colour } = describe(cell);
	return [tOr(`special.${kind}`), tOr(`gem.${colour}`)].filter(Boolean).join(", ");
}
