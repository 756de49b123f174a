// A room before its start: who is seated, the invite link, and the Ready button.

import { button, el } from "../dom.js";
import { modes } from "../modes/index.js";
import { me, seatOrder } from "../state.js";
import { t } from "../text.js";
import { goal, nameplate } from "./race.js";

/** @param {Room} room @param {boolean} quick @param {Send} send */
export function waitingCard(room, quick, send) {
  const player = me(room);
  const full = room.players.every(Boolean);
  const mode = modes[room.settings.mode];
  /** @type {TextKey} */
  let headline = quick ? "waiting.search" : "waiting.invite";
  if (full) headline = "waiting.ready";
  if (!player) headline = "waiting.players";
  const unready = full && player && !player.ready;
  return el(
    "section",
    "card waiting",
    el("h2", "headline", t(headline)),
    el("div", "row", ...seatOrder(room).map((seat) => seatCard(room, seat, full))),
    !full && !quick && invitation(room.room),
    unready && button(t("match.ready"), () => send({ type: "ready" }), "primary"),
    el("p", "muted", el("strong", {}, goal(room.settings)), mode && t(mode.advice)),
  );
}

/** @param {Room} room @param {number} seat @param {boolean} full */
function seatCard(room, seat, full) {
  const player = room.players[seat];
  if (!player) return el("div", "seat vacant muted", t("seat.free"));
  const state = player.ready ? "ready" : "unready";
  const plate = nameplate(player, seat === room.seat);
  return el("div", "seat", plate, full && el("span", state, t(`seat.${state}`)));
}

/** @param {string} code */
function invitation(code) {
  const value = new URL(`#join=${code}`, location.href).href;
  const address = el("input", { value, readOnly: true, ariaLabel: t("waiting.link") });
  address.onfocus = () => address.select();
  const copy = button(t("waiting.copy"), () => {
    address.select();
    // Unlike navigator.clipboard, this is there over plain http.
    if (document.execCommand("copy")) copy.textContent = t("waiting.copied");
  });
  return el(
    "div",
    "invitation",
    el("div", "code", code),
    el("p", "muted", t("waiting.share")),
    el("div", "row", address, copy),
  );
}
