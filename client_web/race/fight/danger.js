// How near a player is to a knockout. The limits are those of docs/rules.md.

import { EMPTY, HOLE } from "../../ui/art/gems.js";

const FATAL_STONES = 20;
const FATAL_LOAD = 40;
/** The shares of the way to a knockout from which a player is pressed, and in danger. */
const PRESSED = 0.45;
const IN_DANGER = 0.7;

/** What a fight is fought with. It ends the keys of some words. @param {Settings} settings
 * @returns {Unit} */
export const unitOf = (settings) => (settings.garbage ? "rows" : "stones");

/** The rows from the floor of a well to its highest block.
 * @param {string} board @param {Settings} settings */
function stackHeight(board, { width, height }) {
	const top = [...board].findIndex((cell) => cell !== EMPTY && cell !== HOLE);
	return top < 0 ? 0 : height - Math.floor(top / width);
}

/** @param {Settings} settings @param {string} board @param {number} landed @param {number} waiting
 * @returns {Plight} */
export function plightOf(settings, board, landed, waiting) {
	const { garbage, height } = settings;
	const [filled, limit] = garbage ? [stackHeight(board, settings), height] : [landed, FATAL_STONES];
	const swamped = garbage ? waiting / height : (landed + waiting) / FATAL_LOAD;
	const lost = Math.min(1, Math.max(filled / limit, swamped));
	const threatened = Math.min(1, (filled + waiting) / limit);
	const level = lost >= IN_DANGER || threatened === 1 ? 2 : Number(threatened >= PRESSED);
	// The limit on a load is named only once it is the one to fear.
	const buried = !garbage && swamped >= IN_DANGER && swamped > filled / limit && filled < limit;
	const gauge = buried ? `${landed + waiting}/${FATAL_LOAD}` : `${filled}/${limit}`;
	return { filled, limit, gauge, lost, threatened, level };
}
