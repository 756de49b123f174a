// The game's name under a row of its gems.

import { paintGem } from "../board/sprites.js";
import { el } from "../dom.js";
import { t } from "../text.js";

const GEM_PIXELS = 80;

export function banner() {
  const gems = [..."1235*46"].map((gem) => paintGem(gem, Math.ceil(GEM_PIXELS * devicePixelRatio)));
  return el(
    "header",
    "banner",
    el("div", { className: "gems", ariaHidden: "true" }, ...gems),
    el("h1", "logo", t("title")),
    el("p", "muted", t("tagline")),
  );
}
