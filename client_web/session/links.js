// Reads room codes and links as people type and paste them, and asks the server what they name.
//
// gemrace/players/identity.py and gemrace/cli/links.py do the same outside the page.

const CODE = /^[2-9A-HJKMNP-Z]{6}$/;
/** Cyrillic and Greek capitals, and the characters of a code that they look like. */
const LOOK_ALIKES = "АВЕЗКМНРСТУХЅЈΑΒΕΖΗΚΜΝΡΤΥΧ";
const MEANT = "ABE3KMHPCTYXSJABEZHKMNPTYX";
const ROOM_FIELD = /[#?&](join|watch|replay|ghost|party|projector|results)=([^&#]*)((?:&[\w=]+)*)/i;
const LEADING_CODE = /^\W*((?:[A-Z\d][\s\p{Pd}]*){5}[A-Z\d])(?![A-Z\d])/u;
const PATIENCE_MS = 5000;

/** Undoes what chat apps, mail and keyboards do to text. @param {string} text */
function plain(text) {
	const decoded = text.replace(/(?:%(?:25)*[\da-f]{2})+/gi, (escapes) => {
		const once = escapes.replace(/%(?:25)+(?=[\da-f]{2})/gi, "%");
		return new URLSearchParams(`text=${once}`).get("text") ?? "";
	});
	return decoded
		.normalize("NFKC")
		.replace(/\p{Cf}/gu, "")
		.replaceAll("&amp;", "&");
}

/** @param {string} text */
const capitals = (text) =>
	text.toUpperCase().replace(/./g, (letter) => MEANT[LOOK_ALIKES.indexOf(letter)] ?? letter);

/** @param {string} text */
const squeeze = (text) => capitals(text).replace(/[^\p{L}\p{N}]/gu, "");

/** The one code in `typed`, if there is one. Among other words, it has a digit or is in capitals.
 * @param {string} typed */
export function findCode(typed) {
	const text = plain(typed);
	if (CODE.test(squeeze(text))) return squeeze(text);
	const words = text.match(/[\p{LC}\d]+(?:\p{Pd}[\p{LC}\d]+)?/gu) ?? [];
	const likely = words.filter((word) => /\d/.test(word) || word === word.toUpperCase());
	const codes = new Set(likely.map(squeeze).filter((code) => CODE.test(code)));
	return codes.size === 1 ? [...codes][0] : undefined;
}

/** The link to a room or an event in `typed`, if there is one. Its code may be an impossible one.
 * @param {string} typed @returns {RoomLink | undefined} */
export function findRoomLink(typed) {
	const text = plain(typed).replace(/\/api\/replays\//, "/#replay=");
	const found = ROOM_FIELD.exec(text);
	if (!found) return undefined;
	const [, kind, value, rest] = found;
	const code = squeeze(LEADING_CODE.exec(capitals(value))?.[1] ?? value);
	const hash = `#${kind.toLowerCase()}=${encodeURIComponent(code)}${rest.toLowerCase()}`;
	return { code, hash, before: text.slice(0, found.index) };
}

/** The address of one of an event's screens. `addressOf` in ui/share.js makes it a link to share.
 * @param {"party" | "host" | "projector" | "results"} screen @param {string} code */
export const eventHash = (screen, code) => `#${screen}=${code}`;

/** @param {string} code @returns {Promise<RoomOutline | "missing" | "unanswered">} */
export const lookUp = (code) => fetchByCode("rooms", code);

/** @template Answer @param {"rooms" | "events" | "codes"} route @param {string} code
 * @returns {Promise<Answer | "missing" | "unanswered">} */
export async function fetchByCode(route, code) {
	if (!CODE.test(code)) return "missing";
	try {
		const signal = AbortSignal.timeout(PATIENCE_MS);
		const response = await fetch(`api/${route}/${code}`, { signal });
		if (response.ok) return await response.json();
		return response.status === 404 ? "missing" : "unanswered";
	} catch {
		return "unanswered";
	}
}
