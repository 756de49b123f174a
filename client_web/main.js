// Starts the page, and shows the screen that its address names.

import { claimIdentity } from "./identity.js";
import { mountLobby } from "./screens/lobby.js";
import { mountMatch } from "./screens/match.js";
import { mountInvitation } from "./screens/name.js";

/** @type {Mounted | undefined} */
let current;

/** @type {App} */
const app = {
  identity: await claimIdentity(),
  enter(entrance) {
    history.pushState(null, "", "room" in entrance ? `#join=${entrance.room}` : null);
    play(entrance);
  },
};

/** @param {Mounted} screen */
function show(screen) {
  current?.unmount();
  current = screen;
  document.body.replaceChildren(screen.element);
}

/** @param {Entrance} entrance */
function play(entrance) {
  if (entrance.type !== "watch") app.identity.remember({ introduced: true });
  show(mountMatch(app, entrance));
}

/** @param {string} code */
async function replay(code) {
  const { hash } = location;
  const { mountReplay } = await import("./screens/replay.js");
  if (location.hash === hash) show(mountReplay(code));
}

function route() {
  const address = new URLSearchParams(location.hash.slice(1));
  const join = address.get("join");
  const watch = address.get("watch");
  const ended = address.get("replay");
  if (ended) replay(ended);
  else if (watch) play({ type: "watch", room: watch });
  else if (!join) show(mountLobby(app));
  else if (app.identity.profile.introduced) play({ type: "join", room: join });
  else show(mountInvitation(app, () => play({ type: "join", room: join })));
}

addEventListener("popstate", route);
route();
