// A party in a few words.

import { t } from "../../../lang/text.js";
import { modeName } from "../../presets.js";

/** @param {Pick<PartyOutline, "name" | "format">} party */
export const partyTitle = ({ name, format }) => name || t(`ranking.${format}`);

/** Its game and its length. @param {PartyOutline} party */
export function partyGist({ settings, format, rounds, minutes }) {
	const length = t(`ranking.length.${format}`, { count: rounds ?? minutes ?? 0 });
	return `${modeName(settings.mode)} · ${length}`;
}

/** For the format `rounds`. @param {PartyOutline} party @param {number} round */
export function roundName({ rounds }, round) {
	return rounds && round <= rounds ? t("ranking.round", { round, rounds }) : t("ranking.final");
}
