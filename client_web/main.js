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
	scrollTo(0, 0);
}

/** @param {Entrance} entrance */
function play(entrance) {
	if (entrance.type !== "watch") app.identity.remember({ introduced: true });
	show(mountMatch(app, entrance));
}

/** The player may have moved on by the time a screen has loaded.
 * @template M @param {Promise<M>} loading @param {(module: M) => Mounted} mount */
async function showLoaded(loading, mount) {
	const { hash } = location;
	const module = await loading;
	if (location.hash === hash) show(mount(module));
}

function route() {
	const address = new URLSearchParams(location.hash.slice(1));
	const join = address.get("join");
	const watch = address.get("watch");
	const ended = address.get("replay");
	const setup = address.get("setup");
	if (ended) showLoaded(import("./screens/replay.js"), ({ mountReplay }) => mountReplay(ended));
	else if (setup !== null) {
		showLoaded(import("./editor/screen.js"), ({ mountEditor }) => mountEditor(app, setup));
	} else if (watch) play({ type: "watch", room: watch });
	else if (!join) show(mountLobby(app));
	else if (app.identity.profile.introduced) play({ type: "join", room: join });
	else show(mountInvitation(app, () => play({ type: "join", room: join })));
}

addEventListener("popstate", route);
route();
