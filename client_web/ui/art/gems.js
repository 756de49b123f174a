// What each character of a board stands for, and the shape and colour of each gem.

/** The characters of each kind of gem, by colour. */
const KINDS = { plain: "12345678", row: "abcdefgh", column: "ABCDEFGH", bomb: "stuvwxyz" };

export const GEMS = `${Object.values(KINDS).join("")}*`;
export const HOLE = "#";
export const EMPTY = ".";
export const STONE = "o";
export const KEY = "k";
/** With one, two and three hits to go. */
export const CRATES = "LMN";
const OBSTACLES = STONE + KEY + CRATES;

/** 0 for anything but a crate. @param {string} cell */
export const hitsToGo = (cell) => CRATES.indexOf(cell) + 1;
/** @param {string} cell */
export const isObstacle = (cell) => OBSTACLES.includes(cell);
/** @param {string} ice a character for each cell, or none at all @param {number} cell */
export const layersAt = (ice, cell) => Number(ice[cell]) || 0;

/** Where a key in `cell` will leave: the lowest cell of its column that is no hole.
 * @param {string} board @param {number} width @param {number} cell */
export function exitBelow(board, width, cell) {
	let exit = cell;
	for (let below = cell; below < board.length; below += width) {
		if (board[below] !== HOLE) exit = below;
	}
	return exit;
}

/** @param {string} cell */
export const isGem = (cell) => cell !== HOLE && cell !== EMPTY;

/** @param {number} cell @param {number} width */
export const place = (cell, width) => ({ x: cell % width, y: Math.floor(cell / width) });

/** Corners around the centre, clockwise from the top, taking `radii` in turn.
 * @param {number} count @param {number[]} radii @param {number} [drop] @returns {Pair[]} */
export function ring(count, radii, drop = 0) {
	return Array.from({ length: count }, (_, i) => {
		const angle = (2 * Math.PI * i) / count;
		const radius = radii[i % radii.length];
		return [radius * Math.sin(angle), drop - radius * Math.cos(angle)];
	});
}

/** A symmetrical outline from its right half, as x, y, x, y… from the top down.
 * @param {number[]} half @returns {Pair[]} */
function mirrored(...half) {
	/** @type {Pair[]} */
	const right = half.flatMap((x, i) => (i % 2 ? [] : [[x, half[i + 1]]]));
	/** @type {Pair[]} */
	const left = right.flatMap(([x, y]) => (x ? [[-x, y]] : []));
	return [...right, ...left.reverse()];
}

/** No two colours share an outline, so nobody needs to tell them apart by hue. */
const COLOURS = [
	{ hue: 352, outline: mirrored(0.5, -0.82, 0.82, -0.5, 0.82, 0.5, 0.5, 0.82) },
	{ hue: 24, outline: ring(6, [0.98]) },
	{ hue: 49, outline: ring(10, [1.06, 0.6], 0.08) },
	{ hue: 140, outline: ring(12, [0.92]) },
	{ hue: 208, outline: mirrored(0.54, -0.76, 1, -0.2, 0, 0.96) },
	{ hue: 280, outline: mirrored(0.13, -0.9, 0.98, 0.6, 0.85, 0.82) },
	{ hue: 322, outline: mirrored(0, -0.5, 0.3, -0.82, 0.7, -0.78, 0.96, -0.4, 0.84, 0.1, 0, 0.94) },
	{ hue: 176, outline: mirrored(0, -1.02, 0.74, 0, 0, 1.02) },
];

const RAINBOW = { kind: "rainbow", colour: 0, hue: 50, outline: ring(12, [0.95]) };
const COLOURED = new Map(
	Object.entries(KINDS).flatMap(([kind, characters]) =>
		COLOURS.map((look, i) => [characters[i], { kind, colour: i + 1, ...look }]),
	),
);

/** @param {string} gem */
export const describe = (gem) => COLOURED.get(gem) ?? RAINBOW;
