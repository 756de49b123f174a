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

/** A newcomer who follows a link is asked for a name first. @param {Entrance} entrance */
function accept(entrance) {
	if (app.identity.profile.introduced) play(entrance);
	else show(mountInvitation(app, () => play(entrance)));
}

function route() {
	const address = new URLSearchParams(location.hash.slice(1));
	const names = ["join", "watch", "replay", "setup", "ghost", "seat", "player"];
	const [join, watch, ended, setup, ghost, seat, player] = names.map((name) => address.get(name));
	// A player's code is a secret, so it must not stay in the address or in the history.
	if (player !== null) history.replaceState(null, "", "#ratings");
	if (player !== null || address.has("ratings")) {
		showLoaded(import("./standings/screen.js"), (screen) => screen.mountStandings(app, player));
	} else if (ended) {
		const analysing = address.has("analyse");
		showLoaded(import("./screens/replay.js"), (screen) => screen.mountReplay(ended, analysing));
	} else if (setup !== null) {
		showLoaded(import("./editor/screen.js"), (screen) => screen.mountEditor(app, setup));
	} else if (ghost) {
		const chosen = seat === "0" || seat === "1" ? Number(seat) : null;
		accept({ type: "create", ghost: { room: ghost, seat: chosen } });
	} else if (watch) play({ type: "watch", room: watch });
	else if (join) accept({ type: "join", room: join });
	else show(mountLobby(app));
}

addEventListener("popstate", route);
route();
