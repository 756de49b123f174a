// A room's emotes: who may send one, who is shown one, and the mute.

import { t } from "../../../lang/text.js";
import { nameOf } from "../../../race/wording.js";
import { opponent } from "../../../session/room.js";
import { el, fill } from "../../../ui/dom.js";
import { glyph } from "../../../ui/icons.js";
import { prefer, preferences } from "../../../ui/preferences.js";
import { playSound } from "../../../ui/sound.js";
import { createAllowance } from "./allowance.js";
import { createBubbles } from "./bubbles.js";
import { createPicker, iconButton } from "./picker.js";
import { EMOTES, MUTED } from "./pictures.js";

/** @param {App} app @param {HTMLElement} top the strip above the room, which gets the button */
export function createEmotes({ session, signal }, top) {
	const allowance = createAllowance();
	const bubbles = createBubbles(top);
	const picker = createPicker(send, signal);
	const mute = iconButton(glyph(MUTED), t("emote.mute"), toggleMute);
	mute.ariaPressed = String(!preferences.emotes);
	const controls = el("div", "emotes");
	const spoken = el("div", { className: "unseen emote-log", ariaLive: "polite" });
	top.querySelector(".menu")?.before(controls);
	top.append(spoken);
	/** @type {"picker" | "mute" | "nothing"} */
	let offered = "nothing";
	/** A spectator needs the mute only once there is something to mute, or to undo it. */
	let mutable = !preferences.emotes;
	let timer = 0;

	/** A new element each time, so that the same words are said again. @param {string} words */
	const announce = (words) => fill(spoken, el("p", {}, words));

	function refresh() {
		const wait = allowance.wait();
		picker.offer(!wait && session.online());
		clearTimeout(timer);
		if (wait) timer = setTimeout(refresh, wait);
	}

	/** @param {EmoteName} emote */
	function send(emote) {
		if (allowance.wait() || !session.online()) {
			announce(t("emote.wait"));
			return false;
		}
		session.send({ type: "emote", emote });
		allowance.spend();
		refresh();
		return true;
	}

	function toggleMute() {
		prefer({ emotes: !preferences.emotes });
		mute.ariaPressed = String(!preferences.emotes);
		if (!preferences.emotes) bubbles.clear(session.state.room?.seat);
	}

	/** @param {typeof offered} wanted */
	function offer(wanted) {
		if (wanted === offered) return;
		offered = wanted;
		picker.close();
		if (wanted === "picker") fill(controls, ...picker.parts(mute));
		else fill(controls, wanted === "mute" && mute);
	}

	/** @param {Room} room @param {Server.Emote} message */
	function hear(room, message) {
		const { seat, emote } = message;
		mutable = true;
		// A newer server may know more emotes than this page.
		if (!EMOTES.includes(emote) || !(preferences.emotes || seat === room.seat)) return;
		bubbles.add(message);
		announce(t("emote.said", { name: nameOf(room.players[seat]), words: t(`emote.${emote}`) }));
		playSound("pick", 7);
	}

	return {
		/** @type {RoomPart["update"]} */
		update(room, message) {
			if (message.type === "emote") hear(room, message);
			if (message.type === "error" && message.re === "emote") {
				allowance.drain();
				announce(t("emote.wait"));
			}
			if (["room", "dropped", "error"].includes(message.type)) refresh();
			if (room.seat === null) offer(mutable ? "mute" : "nothing");
			else offer(opponent(room) ? "picker" : "nothing");
			bubbles.place(room);
		},

		clear() {
			offer("nothing");
			bubbles.clear();
		},
	};
}
