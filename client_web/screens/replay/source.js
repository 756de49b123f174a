// Where a replay comes from: this server's store, or a file that this server plays through.

/** @param {App} app @returns {Source | null} null if there is neither a code nor a file */
export function sourceOf({ address, signal }) {
	const code = address.get("replay") ?? "";
	/** @type {OpenedFile | undefined} */
	const file = code ? undefined : history.state?.file;
	if (!code && !file) return null;

	/** Rejects with a `Failure`. @param {"messages" | "analysis"} part */
	async function get(part) {
		if (file?.status) throw { status: file.status };
		const response = await (file
			? fetch(`api/file/${part}`, { method: "POST", body: file.bytes, signal })
			: fetch(`api/replays/${encodeURIComponent(code)}/${part}`, { signal }));
		if (!response.ok) throw { status: response.status, said: await response.text() };
		return response.json();
	}

	return { code, file, messages: () => get("messages"), analysis: () => get("analysis") };
}

/** Whether this server has the match of a file. Another may have given its code to another match.
 * @param {Room} room as it ended @param {AbortSignal} signal */
export async function isStoredHere({ room, players }, signal) {
	if (!room) return false;
	const response = await fetch(`api/rooms/${room}`, { signal });
	if (response.status === 404) return false;
	/** @type {Pick<Room, "phase" | "players">} */
	const here = await response.json();
	const same = players.every(
		(each, seat) =>
			each?.player === here.players[seat]?.player && each?.score === here.players[seat]?.score,
	);
	return same && here.phase === "ended";
}
