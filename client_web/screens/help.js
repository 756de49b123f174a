// How to play: the rules in a few lines, and a picture of how each special is made.

import { paintGem } from "../board/sprites.js";
import { el } from "../dom.js";
import { t } from "../text.js";

const GEM_PIXELS = 40;
/** Each special, and the rows of gems that make it. */
const SPECIALS = /** @type {const} */ ([
  ["row", "a", ["1111"]],
  ["column", "E", ["5", "5", "5", "5"]],
  ["bomb", "v", ["444", "4", "4"]],
  ["rainbow", "*", ["33333"]],
]);

/** @param {string} gem */
const picture = (gem) => paintGem(gem, Math.ceil(GEM_PIXELS * devicePixelRatio));

export function helpContent() {
  const specials = SPECIALS.map(([kind, gem, rows]) => {
    const recipe = el(
      "div",
      "recipe",
      ...rows.map((row) => el("div", {}, ...[...row].map(picture))),
    );
    const figure = el(
      "div",
      { className: "figure", ariaHidden: "true" },
      recipe,
      "→",
      picture(gem),
    );
    const words = el("p", {}, el("strong", {}, t(`special.${kind}`)), t(`help.${kind}`));
    return el("div", "lesson", figure, words);
  });
  return el(
    "div",
    "help",
    el("link", { rel: "stylesheet", href: "styles/help.css" }),
    el("p", {}, t("help.race")),
    el("p", {}, t("help.swap")),
    ...specials,
    el("p", {}, t("help.combo")),
    el("p", "muted", t("help.keys")),
  );
}
