// A party's length, and the choices that few hosts need.

import { formatNumber, t } from "../../lang/text.js";
import { choice, el } from "../../ui/dom.js";

/** @typedef {Omit<Client.CreateEvent, "type"> & { format: "rounds" | "arena" }} Plan */

const FORMATS = {
	rounds: { lengths: [1, 3, 5, 7, 10], usual: 5, most: 20, rest: 15 },
	arena: { lengths: [5, 10, 20, 30, 60], usual: 10, most: 180, rest: 5 },
};
const MAX_NAME = 60;
const MAX_BREAK_SECONDS = 600;
const MAX_AHEAD_MS = 30 * 86_400_000;
/** From the pairing of a round until its first move. */
const LEAD_SECONDS = 5;

/** How long it lasts if every round runs to its clock. @param {Plan} plan @param {number} seconds of a match */
export function longestMinutes({ rounds, minutes, final, break_seconds }, seconds) {
	if (!rounds) return minutes ?? 0;
	const played = rounds + Number(Boolean(final));
	return Math.ceil((played * (seconds + LEAD_SECONDS) + (played - 1) * (break_seconds ?? 0)) / 60);
}

/** @param {() => void} changed */
export function createPlanner(changed) {
	/** @type {Plan["format"]} */
	let format = "rounds";
	const name = el("input", { maxLength: MAX_NAME, dir: "auto" });
	const length = el("input", { type: "number", min: "1", required: true });
	const rest = el("input", {
		type: "number",
		min: "0",
		max: String(MAX_BREAK_SECONDS),
		required: true,
	});
	const start = el("input", { type: "datetime-local" });
	const [final, madeUp, listed] = [
		toggle("host.final"),
		toggle("host.made_up"),
		toggle("host.public"),
	];
	const lengths = el("div");
	const lengthName = el("span");
	const about = el("p", "muted");

	/** @param {Plan["format"]} picked */
	function setFormat(picked) {
		format = picked;
		const usual = FORMATS[format];
		Object.assign(length, { value: usual.usual, max: usual.most });
		rest.value = String(usual.rest);
		final.element.hidden = format === "arena";
		lengthName.textContent = t(`host.exact.${format}`);
		about.textContent = t(`host.about.${format}`);
		/** @type {[string, string][]} */
		const options = usual.lengths.map((count) => [String(count), formatNumber(count)]);
		const pick = choice(t(`host.length.${format}`), options, length.value, (count) => {
			length.value = count;
			changed();
		});
		lengths.replaceChildren(pick);
	}

	/** @returns {Plan} */
	const plan = () => ({
		format,
		[format === "arena" ? "minutes" : "rounds"]: length.valueAsNumber,
		name: name.value.trim(),
		break_seconds: rest.valueAsNumber,
		final: format === "rounds" && final.box.checked,
		made_up: madeUp.box.checked,
		public: listed.box.checked,
		starts_at: start.value ? new Date(start.value).getTime() : null,
	});

	/** @type {[Plan["format"], string][]} */
	const formats = [
		["rounds", t("host.format.rounds")],
		["arena", t("ranking.arena")],
	];
	const fields = el(
		"div",
		"part",
		choice(t("host.format"), formats, format, setFormat),
		about,
		el("label", "field", t("host.name"), name),
		el(
			"div",
			"row",
			el("label", "field", lengthName, length),
			el("label", "field", t("host.break"), rest),
		),
		final.element,
		madeUp.element,
		listed.element,
		el("label", "field", t("host.start"), start),
	);
	const more = el("details", "host-more", el("summary", {}, t("host.more")), fields);
	more.onchange = more.oninput = () => {
		for (const radio of lengths.querySelectorAll("input"))
			radio.checked = radio.value === length.value;
		const ahead = (plan().starts_at ?? Date.now() + MAX_AHEAD_MS / 2) - Date.now();
		start.setCustomValidity(ahead > 0 && ahead <= MAX_AHEAD_MS ? "" : t("host.start.range"));
		changed();
	};
	// The browser can point at a wrong value only if its field is in sight.
	more.addEventListener("invalid", () => more.toggleAttribute("open", true), { capture: true });
	setFormat(format);
	return { lengths, more, plan };
}

/** @param {TextKey} label */
function toggle(label) {
	const box = el("input", { type: "checkbox", role: "switch" });
	return { box, element: el("label", "switch", t(label), box) };
}
