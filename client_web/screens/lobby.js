// The first screen: every way into a match, and the public rooms to watch.

import { button, el, fill, form, link } from "../dom.js";
import { connect } from "../socket.js";
import { t } from "../text.js";
import { banner } from "./banner.js";
import { nameField } from "./name.js";
import { helpButton, switches } from "./switches.js";

const REFRESH_MS = 3000;
const BOTS = /** @type {const} */ (["easy", "medium", "hard"]);

/** @param {App} app @returns {Mounted} */
export function mountLobby({ identity, enter }) {
  const name = nameField(identity);
  const rooms = el("ul", "rooms", el("li", "muted", t("connecting")));
  let listed = "";

  /** @param {ServerMessage} message */
  function receive(message) {
    if (message.type === "welcome") {
      name.input.placeholder = message.name;
      socket.send({ type: "rooms" });
    } else if (message.type === "rooms" && JSON.stringify(message.rooms) !== listed) {
      // Rebuilding a list that has not changed would take the focus from its links.
      listed = JSON.stringify(message.rooms);
      fill(rooms, ...message.rooms.map(listing));
      if (!message.rooms.length) fill(rooms, el("li", "muted", t("lobby.empty")));
    }
  }

  const socket = connect(identity, receive, () => {
    listed = "";
    fill(rooms, el("li", "muted", t("reconnecting")));
  });
  const refresher = setInterval(() => socket.send({ type: "rooms" }), REFRESH_MS);

  const bots = BOTS.map((opponent) =>
    button(t(`bot.${opponent}`), () => enter({ type: "create", opponent })),
  );
  const label = t("lobby.code");
  const code = el("input", { placeholder: label, ariaLabel: label, required: true });
  code.autocapitalize = "characters";
  code.spellcheck = false;
  const join = () => enter({ type: "join", room: code.value });
  const play = el(
    "section",
    "card",
    name.element,
    button(t("lobby.quick"), () => enter({ type: "queue" }), "primary"),
    button(t("lobby.invite"), () => enter({ type: "create" })),
    el("fieldset", "field", el("legend", {}, t("lobby.bot")), el("div", "row", ...bots)),
    form("row", join, code, el("button", "button", t("lobby.join"))),
  );
  const host = button(t("lobby.host"), () => enter({ type: "create", watch: true }), "small");
  const live = el("section", "card live", el("h2", {}, t("lobby.live")), rooms, host);
  const bar = el("div", "bar", helpButton(), switches());

  return {
    element: el("main", "lobby", bar, banner(), el("div", "cards", play, live)),
    unmount() {
      clearInterval(refresher);
      socket.close();
    },
  };
}

/** @param {Listing} listing */
function listing({ room, names }) {
  const [first, second] = names;
  const seated = second ? t("lobby.versus", { first, second }) : t("lobby.waiting", { first });
  const title = el("span", "name", first ? seated : t("waiting.players"));
  return el("li", "listing", title, link(t("watch"), `#watch=${room}`, "small"));
}
