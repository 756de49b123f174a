// A room from entering to leaving: keeps up with the server, and shows each phase.

import { createControls } from "../controls.js";
import { button, el, fill, link, setText } from "../dom.js";
import { modes } from "../modes/index.js";
import { connect } from "../socket.js";
import { fold, me } from "../state.js";
import { t, tOr } from "../text.js";
import { createRace } from "./race.js";
import { resultCard } from "./result.js";
import { waitingCard } from "./waiting.js";

const NOTICE_MS = 4000;
/** Refusals of these are part of play, and the board or the next `room` says enough. */
const ROUTINE = ["move", "hint", "ready", "ping"];

/** @param {App} app @param {Entrance} entrance @returns {Mounted} */
export function mountMatch({ identity }, entrance) {
  const title = el("span", "muted");
  const exit = el("div", {}, link(t("match.leave"), "#", "small"));
  const header = el("header", "bar", el("h1", "logo", t("title")), title, exit);
  const stage = el("div", "stage");
  const overlay = el("div", { className: "overlay", ariaLive: "polite" });
  const notice = el("p", { className: "notice", role: "status" }, t("connecting"));
  const socket = connect(identity, receive, () => notify(t("reconnecting")));

  /** Null while a `room` is awaited. @type {Room | null} */
  let room = null;
  /** @type {{code: string, view: RaceView, controls: Controls | null} | null} */
  let race = null;
  let noticeTimer = 0;
  let frame = requestAnimationFrame(draw);

  function draw() {
    frame = requestAnimationFrame(draw);
    race?.controls?.tick();
    race?.view.draw();
  }

  /** @param {string} text @param {number} [duration] */
  function notify(text, duration) {
    setText(notice, text);
    clearTimeout(noticeTimer);
    if (duration) noticeTimer = setTimeout(notify, duration, "");
  }

  /** Enters the room, or asks for all of it again. */
  function enter() {
    room = null;
    socket.send(entrance);
  }

  /** @param {ServerMessage} message */
  function receive(message) {
    if (message.type === "welcome") return enter();
    if (message.type === "left") return turnAway(t("match.left"));
    if (message.type === "error") refused(message);
    else if (message.type === "room") arrive(message);
    else if (room && "v" in message) {
      room = fold(room, message);
      if (!room) return enter();
    }
    if (!room) return;
    race?.view.update(room, message);
    race?.controls?.update(room, message);
    if ("v" in message && message.type !== "moved") showPhase(room);
  }

  /** @param {Room} next */
  function arrive(next) {
    room = next;
    entrance = { type: room.seat === null ? "watch" : "join", room: room.room };
    history.replaceState(null, "", `#${entrance.type}=${room.room}`);
    notify("");
    if (race?.code !== room.room || room.starts_at === null) stopRace();
    if (!race && room.starts_at !== null) startRace(room, room.starts_at);

    const eager = room.quick || room.players.some((player) => player?.bot);
    const unready = room.phase === "waiting" && me(room)?.ready === false;
    if (eager && unready && room.players.every(Boolean)) socket.send({ type: "ready" });
  }

  /** @param {Room} started @param {number} startsAt */
  function startRace(started, startsAt) {
    const { seat, settings } = started;
    const clock = () => socket.now() - startsAt;
    const view = createRace(started, clock);
    const playable = seat !== null && settings.mode in modes;
    const controls = playable ? createControls(started, view.boards[seat], socket, clock) : null;
    race = { code: started.room, view, controls };
    fill(stage, view.element);
  }

  function stopRace() {
    race?.controls?.stop();
    race?.view.stop();
    race = null;
  }

  /** @param {Room} shown */
  function showPhase(shown) {
    const { seat, phase, result } = shown;
    setText(title, t(seat === null ? "match.watching" : "match.room", { code: shown.room }));
    const racing = seat !== null && phase === "playing";
    fill(exit, racing ? resignButton(socket.send) : link(t("match.leave"), "#", "small"));
    fill(overlay, result && resultCard(shown, result, socket.send));
    if (phase === "waiting") fill(stage, waitingCard(shown, shown.quick, socket.send));
  }

  /** @param {Refusal} refusal */
  function refused({ code, message, re }) {
    const text = tOr(`error.${code}`, message);
    // After `unavailable` the request may yet take effect, and then a `room` follows.
    if (!room && re === entrance.type && code !== "unavailable") {
      turnAway(text, code === "room_full" && "room" in entrance && entrance.room);
    } else if (code === "unavailable" || !ROUTINE.includes(re ?? "")) notify(text, NOTICE_MS);
  }

  /** @param {string} reason @param {string | false} [watchable] the code of a room to offer */
  function turnAway(reason, watchable) {
    room = null;
    stopRace();
    socket.close();
    notify("");
    const watch = watchable && link(t("watch"), `#watch=${watchable}`, "primary");
    fill(stage, el("section", "card", el("h2", "headline", reason), watch, link(t("back"), "#")));
    for (const part of [title, exit, overlay]) fill(part);
  }

  return {
    element: el("main", "match", header, stage, overlay, notice),
    unmount() {
      cancelAnimationFrame(frame);
      clearTimeout(noticeTimer);
      stopRace();
      if (room) socket.send({ type: "leave" });
      socket.close();
    },
  };
}

/** It takes two presses, since it sits close to a board. @param {Send} send */
function resignButton(send) {
  const resign = button(t("match.resign"), () => (armed ? send({ type: "resign" }) : arm(true)));
  let armed = false;

  /** @param {boolean} value */
  function arm(value) {
    armed = value;
    setText(resign, t(armed ? "match.confirm" : "match.resign"));
    if (armed) setTimeout(arm, NOTICE_MS, false);
  }

  resign.classList.add("small");
  return resign;
}
