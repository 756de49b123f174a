// Goals in words.

import { t, tOr } from "../../lang/text.js";
import { THINGS } from "../../ui/art/goals.js";

/** @param {string} goal a colour's digit or the name of a thing */
const goalName = (goal) => tOr(`gem.${goal}`) || tOr(`goals.name.${goal}`, goal);

/** All that a level asks for, in one line. @param {Goals} goals */
export function goalsText(goals) {
	const colours = Object.entries(goals.collect ?? {}).map(([colour, count]) =>
		t("goals.collect", { gem: goalName(colour), count }),
	);
	const things = THINGS.filter((thing) => goals[thing]).map((thing) => t(`goals.do.${thing}`));
	return t("goals.all", { goals: [...colours, ...things].join(t("goals.comma")) });
}

/** @param {string} goal @param {number} count */
export const leftText = (goal, count) =>
	count
		? t("goals.left", { goal: goalName(goal), count })
		: t("goals.done", { goal: goalName(goal) });
