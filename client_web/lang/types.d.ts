// The keys of all words. The English files define them.

type English = typeof import("./en/common.js").default &
	typeof import("./en/home.js").default &
	typeof import("./en/match.js").default &
	typeof import("./en/replay.js").default &
	typeof import("./en/editor.js").default &
	typeof import("./en/standings.js").default &
	typeof import("./en/help.js").default;

type TextKey = keyof English;
type Words = Partial<English>;
