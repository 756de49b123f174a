// The keys of all words. The English files define them.

type English = typeof import("./en/common.js").default &
	typeof import("./en/home.js").default &
	typeof import("./en/match.js").default &
	typeof import("./en/blocks.js").default &
	typeof import("./en/emotes.js").default &
	typeof import("./en/levels.js").default &
	typeof import("./en/journey.js").default &
	typeof import("./en/daily.js").default &
	typeof import("./en/replay.js").default &
	typeof import("./en/editor.js").default &
	typeof import("./en/standings.js").default &
	typeof import("./en/play.js").default &
	typeof import("./en/code.js").default &
	typeof import("./en/invitation.js").default &
	typeof import("./en/watch.js").default &
	typeof import("./en/login.js").default &
	typeof import("./en/privacy.js").default &
	typeof import("./en/admin.js").default &
	typeof import("./en/tv.js").default &
	typeof import("./en/desk.js").default &
	typeof import("./en/projector.js").default &
	typeof import("./en/host.js").default &
	typeof import("./en/party.js").default &
	typeof import("./en/results.js").default &
	typeof import("./en/broadcast.js").default &
	typeof import("./en/ranking.js").default &
	typeof import("./en/race.js").default &
	typeof import("./en/goals.js").default &
	typeof import("./en/fight.js").default &
	typeof import("./en/player.js").default &
	typeof import("./en/help.js").default;

type TextKey = keyof English;
type Words = Partial<English>;
