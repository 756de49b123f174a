// The ready-made games, and the few words that tell one way of playing from another.

import { button, el, fill, link } from "../dom.js";
import { modes } from "../modes/index.js";
import { t, tOr } from "../text.js";

export const BOTS = /** @type {const} */ (["easy", "medium", "hard"]);
/** The most moves that a room allows, which is as good as no limit. */
const ENDLESS = 5000;

/** @returns {Promise<Record<string, Chosen>>} none, if they cannot be fetched */
export const loadPresets = () =>
  fetch("levels/presets.json")
    .then((response) => response.json())
    .catch(() => ({}));

/** @param {string} mode */
export const modeName = (mode) => tOr(`mode.${mode}`, mode);
/** @param {string} name */
export const presetName = (name) => tOr(`preset.${name}`, modeName(name));

/** @param {Chosen} settings */
export function summary(settings) {
  const { mode = "", seconds, moves = ENDLESS, kinds, level } = settings;
  const traits = [
    modeName(mode),
    seconds && t("trait.seconds", { seconds }),
    moves < ENDLESS && t("trait.moves", { moves }),
    level ? t("trait.level") : kinds && t("trait.kinds", { kinds }),
    ...Object.entries(settings).map(([name, value]) => tOr(`trait.${name}.${value}`)),
  ];
  return traits.filter(Boolean).join(" · ");
}

/** @param {(opponent: string) => void} play */
export function botButtons(play) {
  const bots = BOTS.map((bot) => button(t(`bot.${bot}`), () => play(bot)));
  return el("fieldset", "field", el("legend", {}, t("lobby.bot")), el("div", "row", ...bots));
}

/** @param {App["enter"]} enter */
export function presetCard(enter) {
  /** @param {[string, Chosen]} preset */
  function tile([name, settings]) {
    const element = button(presetName(name), () => enter({ type: "create", settings }), "preset");
    element.prepend(modes[settings.mode ?? "swap"].picture(settings));
    element.append(el("small", "muted", tOr(`about.${name}`)));
    return element;
  }

  const shelf = el("div", "shelf");
  const custom = link(t("lobby.custom"), "#setup", "preset custom");
  loadPresets().then((presets) => fill(shelf, ...Object.entries(presets).map(tile), custom));
  return el("section", "card presets", el("h2", {}, t("lobby.presets")), shelf);
}
