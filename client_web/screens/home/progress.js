// Home's tiles for the journey and the daily board, with how far the player has come in each.

import { t } from "../../lang/text.js";
import { dailyRecord, followProgress, starTotal } from "../../session/progress.js";
import { levelInProgress } from "../../session/seats.js";
import { button, link, setText, tileLabel } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";

/** @param {App} app */
export function progressTiles({ enter, session, signal }) {
	const journey = link(
		tileLabel(icon("star"), t("journey.title"), " "),
		"#journey",
		"tile home-journey",
	);
	const daily = button(
		tileLabel(icon("calendar"), t("daily.title"), " "),
		openDaily,
		"tile home-daily",
	);
	const [journeyLine, dailyLine] = [journey, daily].map(
		(tile) => /** @type {HTMLElement} */ (tile.querySelector("small")),
	);

	function record() {
		const { progress } = session.state;
		return progress ? dailyRecord(progress, session.now()) : { today: null, best: 0, streak: 0 };
	}

	/** Once the day has been played, its ranking comes before another try. */
	function openDaily() {
		if (record().today === null) enter({ type: "create", daily: true, solo: true });
		else location.hash = "#daily";
	}

	function show() {
		const { progress, welcome } = session.state;
		const stars = progress?.stars ?? {};
		const tally = { levels: Object.keys(stars).length, stars: starTotal(stars) };
		const stage = levelInProgress(welcome?.player) ? "begun" : tally.levels ? "stars" : "new";
		setText(journeyLine, t(`home.journey.${stage}`, tally));
		const { today, best, streak } = record();
		const day = today !== null ? "played" : streak ? "due" : "new";
		setText(dailyLine, t(`home.daily.${day}`, { today: today ?? 0, best, streak }));
	}

	const ask = followProgress(session, signal);
	session.subscribe(show, signal);
	// Another tab notes each game that it ends.
	addEventListener("storage", ask, { signal });
	show();
	return { journey, daily, refresh: (/** @type {boolean} */ ended) => (ended ? ask() : show()) };
}
