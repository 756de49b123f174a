// Gets a replay, by its code or from a file, and shows it or says why it cannot.

import { t } from "../../lang/text.js";
import { topBar } from "../../ui/bar.js";
import { button, el, fill, headline, link } from "../../ui/dom.js";
import { fileCard, takeDrops } from "./files.js";
import { sourceOf } from "./source.js";
import { showReplay } from "./viewer.js";

/** @type {Record<number, TextKey>} */
const FAILURES = {
	400: "file.bad",
	404: "error.no_such_room",
	409: "replay.live",
	413: "file.large",
	429: "replay.busy",
};

/** @param {App} app */
export function mount(app) {
	const stage = el("div", "stage");
	const element = el("main", "match replay", topBar(t("replay.title")), stage);
	const source = sourceOf(app);
	takeDrops(app, element);

	/** @param {Source} source @param {Failure} failure */
	function explain({ code, file }, { status, said }) {
		const title = t(FAILURES[status] ?? "replay.failed");
		const passing = status === 429 || !(status in FAILURES);
		const action = passing
			? button(t("load.retry"), app.route, "primary")
			: status === 409 && link(t("watch"), `#watch=${encodeURIComponent(code)}`, "primary");
		if (action) return el("section", { className: "card", role: "alert" }, headline(title), action);
		const cause = status === 400 && el("span", { lang: "en" }, said);
		const name = file && el("bdi", "name", file.name);
		return fileCard(
			app,
			title,
			file && el("p", { className: "cause", role: "alert", tabIndex: 0 }, name, cause),
		);
	}

	if (!source) {
		fill(stage, fileCard(app, t("file.title"), el("p", "muted", t("file.about"))));
		return element;
	}
	fill(stage, el("p", { className: "muted", role: "status" }, t("replay.loading")));
	source.messages().then(
		(messages) => app.signal.aborted || showReplay(app, element, source, messages),
		(failure) => fill(stage, explain(source, failure)),
	);
	return element;
}
