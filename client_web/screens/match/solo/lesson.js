// Teaches a level's lesson by pointing at its moves, each once the board has come to rest.

import { tOr } from "../../../lang/text.js";

/** @param {number[] | string} move */
const cellsOf = (move) => [...move].sort().join();

/** @param {Level} level @param {Controls} controls @param {Clock} clock */
export function createLesson({ id, lesson }, controls, clock) {
	let moves = lesson ?? [];
	let timer = 0;

	/** The later moves fit only the board that the earlier ones leave. */
	function stop() {
		clearTimeout(timer);
		moves = [];
		controls.teach(null);
	}

	return {
		stop,

		/** @param {Room} room @param {Message} message */
		update({ result, players: [player] }, message) {
			const strayed =
				message.type === "moved" && cellsOf(message.move) !== cellsOf(moves[message.n] ?? []);
			const refused = message.type === "error" && message.code === "illegal_move";
			if (result || strayed || refused) return stop();
			if (!player || (message.type !== "room" && message.type !== "moved")) return;
			const move = moves[player.moves];
			const teach = () => controls.teach(move, tOr(`lesson.${id}.${player.moves + 1}`));
			clearTimeout(timer);
			if (move) timer = setTimeout(teach, player.ready_t - clock());
		},
	};
}
