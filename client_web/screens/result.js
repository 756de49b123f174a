// How a match ended, and what to do next.

import { button, el, link } from "../dom.js";
import { seatOrder } from "../state.js";
import { formatNumber, t, tOr } from "../text.js";

/** @param {Room} room @param {Result} result @param {Send} send */
export function resultCard(room, { winner, reason, scores }, send) {
  const { rematch, seat } = room;
  const names = room.players.map((player) => player?.name ?? "");
  const won = winner !== null && winner === seat;
  let headline = t(won ? "result.won" : "result.draw");
  if (winner !== null && !won) headline = t("result.winner", { name: names[winner] });

  const totals = seatOrder(room).map((shown) =>
    el(
      "div",
      shown === winner ? "seat winner" : "seat",
      el("bdi", "name", names[shown]),
      el("strong", "score", formatNumber(scores[shown])),
    ),
  );
  const offered = rematch && rematch.seat !== seat;
  const again = t(offered ? "result.accept" : "result.rematch");
  const replay = link(t("result.replay"), `api/replays/${room.room}`, "small");
  replay.download = `gemrace-${room.room}.jsonl`;
  return el(
    "section",
    "card result",
    el("h2", won ? "headline logo" : "headline", headline),
    el("p", "muted", tOr(`reason.${reason}`, "")),
    el("div", "row", ...totals),
    offered && el("p", {}, t("result.offered", { name: names[rematch.seat] })),
    seat === null
      ? rematch && link(t("result.follow"), `#watch=${rematch.room}`, "primary")
      : button(again, () => send({ type: "rematch" }), "primary"),
    el("div", "row", replay, link(t("back"), "#", "small")),
  );
}
