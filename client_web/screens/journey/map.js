// The chapters, each with a trail that winds from level to level: down a phone, or across a desk.

import { formatNumber, tOr } from "../../lang/text.js";
import { paintCell } from "../../ui/art/cells.js";
import { CRATES, HOLE, KEY, layersAt, STONE } from "../../ui/art/gems.js";
import { paintGoal } from "../../ui/art/goals.js";
import { el, fill } from "../../ui/dom.js";
import { shape } from "../../ui/icons.js";
import { levelName, starRow } from "../../ui/levels/levels.js";
import { avatar } from "../../ui/player/avatar.js";

/** What lies beside each chapter's trail: cells, and "ice". @type {Record<string, string[]>} */
const SCENERY = {
	garden: ["4", "1", "7", "3"],
	glacier: ["ice", "5", "ice", "8"],
	quarry: [STONE, CRATES[1], STONE, CRATES[0]],
	temple: [KEY, "2", KEY, "3"],
	sky: ["*", "3", "6", "*"],
};
/** The lessons' boards are all plain, so each shows the gem that it teaches.
 * @type {Record<string, string>} */
const TAUGHT = { "first-swap": "1", line: "e", bomb: "v", rainbow: "*", combo: "B" };
const SCENERY_PIXELS = Math.ceil(56 * devicePixelRatio);

/** How far across its chapter a stop lies, in per cent. @param {number} step */
const sway = (step) => 50 - 25 * Math.cos((step * Math.PI) / 2);

/** @param {Level[]} levels @param {(level: Level) => void} open */
export function createMap(levels, open) {
	const stops = levels.map((level, index) => createStop(level, index + 1, () => open(level)));
	const chapters = [...new Set(levels.map(({ chapter }) => chapter))].map((id) =>
		chapter(
			id,
			stops.filter((_, index) => levels[index].chapter === id).map((stop) => stop.element),
		),
	);

	return {
		element: el("div", "journey-map", ...chapters),

		/** @param {Record<string, number>} stars @param {Level} next @param {string} player */
		show(stars, next, player) {
			for (const [index, level] of levels.entries()) {
				stops[index].show(stars[level.id] ?? 0, level === next ? player : "");
			}
		},

		/** @param {Level} level */
		reveal: (level) => stops[levels.indexOf(level)].element.scrollIntoView({ block: "center" }),
	};
}

/** @param {string} id @param {HTMLElement[]} stops */
function chapter(id, stops) {
	/** @param {number} step */
	const along = (step) => (100 * (step + 0.5)) / stops.length;
	/** @param {HTMLElement} element @param {number} step @param {number} across */
	function put(element, step, across) {
		element.style.setProperty("--along", `${along(step)}%`);
		element.style.setProperty("--across", `${across}%`);
		return element;
	}

	const steps = Array.from({ length: 8 * stops.length - 7 }, (_, eighth) => eighth / 8);
	const trails = ["tall", "wide"].map((way) => {
		const points = steps.map((step) =>
			way === "tall" ? [sway(step), along(step)] : [along(step), sway(step)],
		);
		const box = { class: way, viewBox: "0 0 100 100", preserveAspectRatio: "none" };
		const lines = ["bed", "dots"].map((name) =>
			shape("polyline", { class: name, points: points.join(" ") }),
		);
		return shape("svg", box, ...lines);
	});
	const scenery = (SCENERY[id] ?? []).map((thing, index) => {
		const picture = (thing === "ice" ? paintGoal : paintCell)(thing, SCENERY_PIXELS);
		return put(picture, 2 * index, index % 2 ? 18 : 82);
	});
	const land = el("div", { className: "land", ariaHidden: "true" }, ...scenery);
	land.prepend(...trails);
	const list = el("ol", {}, ...stops.map((stop, step) => put(stop, step, sway(step))));
	const title = el("h2", {}, tOr(`chapter.${id}`, id));
	const element = el("section", "chapter night", title, el("div", "trail", land, list));
	element.dataset.chapter = id;
	return element;
}

/** @param {Level} level @param {number} number @param {() => void} open */
function createStop({ id, settings }, number, open) {
	const [earned, pawn] = [el("span", "stop-stars"), el("span", "stop-pawn")];
	const figure = el("b", {}, formatNumber(number));
	const name = el("span", "stop-name", levelName(id));
	const control = el(
		"button",
		{ type: "button", className: "stop", onclick: open },
		figure,
		" ",
		name,
		earned,
		pawn,
	);
	const picture = id in TAUGHT ? paintCell(TAUGHT[id], SCENERY_PIXELS) : outline(settings);
	picture.ariaHidden = "true";
	control.prepend(picture);
	control.ariaHasPopup = "dialog";
	control.dataset.level = id;
	let shown = "";

	return {
		element: el("li", {}, control),

		/** @param {number} stars @param {string} player who stands here, if anyone does */
		show(stars, player) {
			if (shown === stars + player) return;
			shown = stars + player;
			control.classList.toggle("passed", stars > 0);
			control.ariaCurrent = player ? "step" : null;
			fill(earned, stars > 0 && starRow(stars));
			fill(pawn);
			if (player) pawn.append(avatar(player));
		},
	};
}

/** A level's shape and obstacles as flat tiles, which is quick enough for a whole map.
 * @param {Chosen} settings */
function outline({ level, ice, width = 8, height = 8 }) {
	const rows = level ?? Array.from({ length: height }, () => "?".repeat(width));
	const [across, layers] = [rows[0].length, ice?.join("") ?? ""];
	/** @type {Record<string, string>} */
	const paths = {};
	for (const [place, cell] of [...rows.join("")].entries()) {
		if (cell === HOLE) continue;
		const thing = { [STONE]: "stone", [KEY]: "key" }[cell] ?? (CRATES.includes(cell) && "crate");
		const kind = thing || (layersAt(layers, place) ? "ice" : "gem");
		paths[kind] =
			`${paths[kind] ?? ""}M${place % across} ${Math.floor(place / across)}h.84v.84h-.84z`;
	}
	const tiles = Object.entries(paths).map(([kind, d]) => shape("path", { class: `is-${kind}`, d }));
	return shape("svg", { viewBox: `0 0 ${across} ${rows.length}`, "aria-hidden": "true" }, ...tiles);
}
