// Races the easy bot on the page's own session code. It needs Node 22 or later.
//
//     curl -O http://127.0.0.1:8765/gemrace.mjs
//     node session.mjs http://127.0.0.1:8765/

import { connect } from "./gemrace.mjs";

/** A swap that makes three in a row. The board is one character for each cell, row after row. */
function findSwap(board, width) {
	const run = new RegExp(`(\\d)\\1\\1|(\\d)(?:.{${width}}\\2){2}`);
	for (let from = 0; from < board.length; from++) {
		for (const to of (from + 1) % width ? [from + 1, from + width] : [from + width]) {
			if (to >= board.length) continue;
			const cells = [...board];
			[cells[from], cells[to]] = [cells[to], cells[from]];
			const rows = cells.join("").replace(new RegExp(`.{${width}}`, "g"), "$&|");
			if (run.test(rows)) return [from, to];
		}
	}
}

const session = connect(process.argv[2], { name: "Node", jwt: process.env.LOGIN });
let timer;

session.subscribe(({ room, barred, turnedAway }, message) => {
	const refusal = barred ?? turnedAway?.refusal;
	if (refusal || room?.result) {
		console.log(refusal ? refusal.message : `Final score: ${room.result.scores.join(" to ")}`);
		clearTimeout(timer);
		return session.close();
	}
	if (!room) return;
	const me = room.players[room.seat];
	if (message.type === "room" && !me.ready) session.act({ type: "ready", ready: true });
	if (room.phase !== "playing" || me.over) return;
	const move = { type: "move", n: me.moves, move: findSwap(me.board, room.settings.width) };
	clearTimeout(timer);
	timer = setTimeout(session.send, room.starts_at + me.ready_t - session.now(), move);
});

const settings = { specials: false, target: 500, pace_ms: 50 };
session.enter({ type: "create", opponent: "easy", settings });
