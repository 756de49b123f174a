// The code that carries a player to another device, and the reading of one as people paste it.
//
// A code is GEM and then, in Crockford's base 32, the token's bytes, the name and a CRC-32 of both.
// It has no letter case and no sign that a chat app would take for formatting. Release 1.0.0 wrote
// the token, a colon and the name, with nothing to check them by.

import { tokenOf } from "../../session/identity.js";

const PREFIX = "GEM";
const DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const TOKEN_BYTES = 24;
const CHECK_BYTES = 4;
const NAME_LENGTH = 24;
const MOST_BYTES = TOKEN_BYTES + 4 * NAME_LENGTH + CHECK_BYTES;
/** Of a text that is pasted, only this many characters are read. */
const TEXT_LENGTH = 2000;

/** @param {string} name */
const cut = (name) => [...name].slice(0, NAME_LENGTH).join("");

/** @param {number[]} bytes */
function checksum(bytes) {
	let sum = -1;
	for (const byte of bytes) {
		sum ^= byte;
		for (let bit = 0; bit < 8; bit++) sum = (sum >>> 1) ^ (sum & 1 ? 0xedb88320 : 0);
	}
	return [24, 16, 8, 0].map((shift) => (~sum >>> shift) & 255);
}

/** Cuts a run of numbers of `from` bits into numbers of `to` bits. The last is filled with zeros.
 * @param {number[]} numbers @param {number} from @param {number} to */
function regroup(numbers, from, to) {
	const bits = numbers.map((number) => number.toString(2).padStart(from, "0")).join("");
	const groups = bits.match(new RegExp(`.{1,${to}}`, "g")) ?? [];
	return groups.map((group) => Number.parseInt(group.padEnd(to, "0"), 2));
}

/** @param {number[]} bytes */
const spell = (bytes) =>
	regroup([...bytes, ...checksum(bytes)], 8, 5)
		.map((digit) => DIGITS[digit])
		.join("");

/** @param {Carried} player @param {string} [between] what parts it into groups, for the eye */
export function writeCode({ token, name }, between = "") {
	const secret = [...atob(token.replaceAll("-", "+").replaceAll("_", "/"))];
	const bytes = [
		...secret.map((each) => each.charCodeAt(0)),
		...new TextEncoder().encode(cut(name)),
	];
	return [PREFIX, ...(spell(bytes).match(/.{1,5}/g) ?? [])].join(between);
}

/** Words may follow the code, so it ends wherever its checksum fits.
 * @param {string} text what follows the prefix @returns {Carried | undefined} */
function readChecked(text) {
	const digits = text.replaceAll("O", "0").replace(/[IL]/g, "1");
	const values = [...digits].map((digit) => Math.max(0, DIGITS.indexOf(digit)));
	const bytes = regroup(values, 5, 8).slice(0, MOST_BYTES);
	for (let end = TOKEN_BYTES; end + CHECK_BYTES <= bytes.length; end++) {
		const body = Uint8Array.from(bytes.slice(0, end));
		if (!digits.startsWith(spell([...body]))) continue;
		const name = new TextDecoder().decode(body.slice(TOKEN_BYTES));
		return { token: tokenOf(body.slice(0, TOKEN_BYTES)), name };
	}
}

/** @param {string} text @returns {Carried | undefined} */
function readUnchecked(text) {
	const bare = text.replace(/^["'`<([“‘«「]+(.*?)["'`>)\]”’»」]+$/s, "$1");
	const [, head = "", name = ""] = /^([^:：]*)[:：]?(.*)/s.exec(bare) ?? [];
	const token = head.replace(/\s/g, "");
	if (/^[\w-]{32}$/.test(token) && !/\s.*\s/.test(head.trim()))
		return { token, name: cut(name.trim()) };
	const linked = /player=[^\s<>"'`”’»」)\],;!]+/.exec(bare);
	if (linked) return readUnchecked(new URLSearchParams(linked[0]).get("player") ?? "");
	const [, found, rest = ""] = /(?:^|[\s:：])([\w-]{32})(?:[:：](.*)|\s|$)/.exec(bare) ?? [];
	return found ? { token: found, name: cut(rest.trim()) } : undefined;
}

/** @param {string} pasted a code or a link, alone or inside a message
 * @returns {Carried & {checked: boolean} | "mistyped" | "malformed"} */
export function readCode(pasted) {
	// Apps slip these in unseen. The joiner stays, since names in emoji need it.
	const text = pasted
		.slice(0, TEXT_LENGTH)
		.replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g, "")
		.trim();
	const plain = text.normalize("NFKC").toUpperCase();
	const letters = plain.replace(/[^A-Z\d]/g, "");
	for (const { index } of letters.matchAll(new RegExp(PREFIX, "g"))) {
		const player = readChecked(letters.slice(index + PREFIX.length, index + 2 * MOST_BYTES));
		if (player) return { ...player, checked: true };
	}
	const player = readUnchecked(text);
	if (player) return { ...player, checked: false };
	return /\bGEM(-\w{5}-|\w{20})/.test(plain) ? "mistyped" : "malformed";
}
