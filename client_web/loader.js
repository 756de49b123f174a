// Starts the page, and loads each of its parts with the modules, styles and words that it needs.
//
// The server puts this script inside index.html, so it imports nothing: it has to run even when no
// other file arrives.

/** The first pattern that matches one of the browser's languages names a folder of lang/. */
const LANGUAGES = Object.entries({
	"zh-Hant": /^zh-(Hant|TW|HK|MO)/i,
	"zh-Hans": /^zh\b/,
	ko: /^ko\b/,
	ru: /^ru\b/,
	en: /^en\b/,
});
/** During a rolling upgrade, a request may reach a server that has another version. */
const TRIES = 16;
/** Fewer than a browser's six connections, so that what the player asks for need not wait. */
const PARALLEL_FETCHES = 4;
const RELOAD_PAUSE_MS = 300_000;

/** @type {Manifest} */
const {
	version,
	entry: first,
	needs,
} = JSON.parse(document.getElementById("manifest")?.textContent ?? "");
const paths = Object.keys(needs);
const spoken = navigator.languages.flatMap((tag) => LANGUAGES.filter(([, tags]) => tags.test(tag)));
const [language] = LANGUAGES.find(([name]) => name === chosenLanguage()) ?? spoken[0] ?? ["en"];

/** Whether this tab has lately met a missing file. It then has each part in its cache before use. */
const wary = Object.entries(reloads()).some(([key, at]) => key.startsWith("missing") && lately(at));

/** Every file that has been put in the document, and its arrival. @type {Map<string, Promise<unknown>>} */
const linked = new Map();

/** @param {string} path */
const addressOf = (path) => new URL(`v/${version}/${path}`, location.href).href;
/** @param {string} path */
const holdsWords = (path) => /^lang\/.+\//.test(path);

/** The one picked in the menu, unless storage is blocked or damaged. */
function chosenLanguage() {
	try {
		return JSON.parse(localStorage.getItem("gemrace.preferences") ?? "{}").language;
	} catch {
		return undefined;
	}
}

/** When this tab reloaded itself, by cause and version. @returns {Record<string, number>} */
function reloads() {
	try {
		return { ...JSON.parse(sessionStorage.getItem("gemrace.reloads") ?? "{}") };
	} catch {
		return {};
	}
}

/** @param {number} time */
function lately(time) {
	return Date.now() - time < RELOAD_PAUSE_MS;
}

/** The files that `entries` need. English words come before the translation that overrides them.
 * @param {string[]} entries */
function filesFor(entries) {
	const files = new Set(entries);
	for (const path of files) {
		for (const index of needs[path]) files.add(paths[index]);
		const translation = path.replace("lang/en/", `lang/${language}/`);
		if (translation in needs) files.add(translation);
	}
	return [...files];
}

/** Asks for a file once. Style sheets keep the manifest's order, whichever is needed first.
 * @param {string} path */
function link(path) {
	if (linked.has(path)) return linked.get(path);
	const element = Object.assign(document.createElement("link"), { href: addressOf(path) });
	element.rel = path.endsWith(".css") ? "stylesheet" : "modulepreload";
	element.dataset.path = path;
	const later = paths.slice(paths.indexOf(path)).find((other) => linked.has(other));
	document.head.insertBefore(element, document.querySelector(`[data-path="${later}"]`));
	// A module that does not arrive shows when it is imported.
	const arrival = new Promise((onload, onerror) => {
		if (element.rel === "stylesheet") Object.assign(element, { onload, onerror });
		else onload(null);
	});
	linked.set(path, arrival);
	return arrival;
}

/** @param {string} entry */
async function importWithAll(entry) {
	const files = filesFor([entry]);
	const [, module, { learn }, ...words] = await Promise.all([
		Promise.all(files.map(link)),
		...[entry, "lang/text.js", ...files.filter(holdsWords)].map((path) => import(addressOf(path))),
	]);
	for (const part of words) learn(part.default);
	return module;
}

/** @type {Loader["load"]} */
async function load(entry) {
	try {
		if (wary) await fetchAll(filesFor([entry]));
		return await importWithAll(entry);
	} catch (error) {
		// A document never asks again for a module that failed, so it has to start anew. If the
		// network is down, this throws, and the page stays.
		await fetchAll(filesFor([entry]));
		if (reloadOnce("missing")) await new Promise(() => {});
		throw error;
	}
}

/** @type {Loader["fetch"]} */
async function fetchFile(path) {
	for (let tries = 1; ; tries++) {
		const response = await fetch(addressOf(path));
		if (response.status !== 404 || tries === TRIES) return response;
	}
}

/** Brings files into the browser's cache. It stops early if no server has them any more.
 * @param {string[]} files */
async function fetchAll(files) {
	async function work() {
		for (let path = files.shift(); path; path = files.shift()) {
			const response = await fetchFile(path);
			await response.blob();
			if (!response.ok) return files.push(path);
		}
	}
	await Promise.all(Array.from({ length: PARALLEL_FETCHES }, work));
	// Requests that run in step can keep meeting the same one of two servers that answer in turn.
	await work();
}

/** @type {Loader["prefetch"]} */
function prefetch(entries) {
	// A failure matters only once the file is needed, and `load` deals with that.
	fetchAll(filesFor(entries).filter((path) => !linked.has(path))).catch(() => {});
}

/** @type {Loader["reloadOnce"]} */
function reloadOnce(cause) {
	const key = `${cause}.${version}`;
	if (lately(reloads()[key])) return false;
	try {
		sessionStorage.setItem("gemrace.reloads", JSON.stringify({ ...reloads(), [key]: Date.now() }));
	} catch {
		return false; // With storage blocked, nothing could end a loop of reloads.
	}
	location.reload();
	return true;
}

function showFailure() {
	const failure = /** @type {HTMLElement} */ (document.getElementById("failure"));
	failure.querySelector("button")?.addEventListener("click", () => location.reload());
	failure.hidden = false;
}

document.documentElement.lang = language;
load(first)
	.then(({ start }) => start({ version, load, prefetch, reloadOnce, fetch: fetchFile }))
	.catch(showFailure);
// Most visits begin at home, whose files then need not wait for main.js to name them.
const atHome = first === "main.js" && !location.hash && !location.search;
if (atHome && !wary) filesFor(["screens/home/screen.js"]).forEach(link);
