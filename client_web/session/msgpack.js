// MessagePack for the values that JSON has: all that the protocol uses.

const MAX_DEPTH = 32;
const toUtf8 = new TextEncoder();
const fromUtf8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
/** @param {string} cause */
const fault = (cause) => new RangeError(`MessagePack ${cause}`);

/** Leaves out a map's undefined values, as JSON does. @param {unknown} value */
export function encode(value) {
	/** @type {number[]} */
	const bytes = [];

	/** @param {number} tag @param {number} size @param {number} number */
	function tagged(tag, size, number) {
		bytes.push(tag);
		for (let i = size - 1; i >= 0; i--) bytes.push((number >> (8 * i)) & 0xff);
	}

	/** @param {number} length @param {number} limit @param {number} short @param {number} long */
	function header(length, limit, short, long) {
		if (length < limit) bytes.push(short + length);
		else if (length < 0x10000) tagged(long, 2, length);
		else tagged(long + 1, 4, length);
	}

	/** @param {number} number */
	function writeNumber(number) {
		if (number !== (number | 0)) {
			const view = new DataView(new ArrayBuffer(8));
			view.setFloat64(0, number);
			bytes.push(0xcb, ...new Uint8Array(view.buffer));
		} else if (number >= -32 && number < 128) bytes.push(number & 0xff);
		else tagged(0xd2, 4, number);
	}

	/** @param {unknown} item */
	function write(item) {
		if (item === null || item === undefined) bytes.push(0xc0);
		else if (typeof item === "boolean") bytes.push(item ? 0xc3 : 0xc2);
		else if (typeof item === "number") writeNumber(item);
		else if (typeof item === "string") {
			const text = toUtf8.encode(item);
			header(text.length, 32, 0xa0, 0xda);
			for (const byte of text) bytes.push(byte);
		} else if (Array.isArray(item)) {
			header(item.length, 16, 0x90, 0xdc);
			item.forEach(write);
		} else {
			const entries = Object.entries(item).filter((entry) => entry[1] !== undefined);
			header(entries.length, 16, 0x80, 0xde);
			entries.flat().forEach(write);
		}
	}

	write(value);
	return Uint8Array.from(bytes);
}

/** Throws unless `bytes` are exactly one value. @param {Uint8Array} bytes */
export function decode(bytes) {
	const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
	let position = 0;

	/** Steps over `size` bytes, and says where they begin. @param {number} size */
	function take(size) {
		if (size > bytes.length - position) throw fault("is cut short");
		position += size;
		return position - size;
	}

	/** @param {number} size */
	const slice = (size) => bytes.subarray(take(size), position);
	/** @param {number} size */
	const big = (size) => slice(size).reduce((sum, byte) => (sum << 8n) | BigInt(byte), 0n);
	/** @param {number} size */
	const unsigned = (size) => Number(big(size));
	/** @param {number} size */
	const signed = (size) => Number(BigInt.asIntN(8 * size, big(size)));

	/** Grows item by item, so a false length reserves no memory.
	 * @param {number} length @param {number} depth */
	function list(length, depth) {
		if (depth >= MAX_DEPTH) throw fault("is nested too deeply");
		const items = [];
		while (items.length < length) items.push(read(depth + 1));
		return items;
	}

	/** @param {number} length @param {number} depth */
	function map(length, depth) {
		const items = list(2 * length, depth);
		const entries = Array.from({ length }, (_, i) => [items[2 * i], items[2 * i + 1]]);
		if (entries.some(([key]) => typeof key !== "string")) throw fault("has a bad key");
		return Object.fromEntries(entries);
	}

	/** @param {number} depth @returns {unknown} */
	function read(depth) {
		const tag = bytes[take(1)];
		if (tag < 0x80) return tag;
		if (tag < 0x90) return map(tag - 0x80, depth);
		if (tag < 0xa0) return list(tag - 0x90, depth);
		if (tag < 0xc0) return fromUtf8.decode(slice(tag - 0xa0));
		if (tag === 0xc0) return null;
		if (tag === 0xc2 || tag === 0xc3) return tag === 0xc3;
		if (tag === 0xca) return view.getFloat32(take(4));
		if (tag === 0xcb) return view.getFloat64(take(8));
		if (tag >= 0xe0) return tag - 0x100;
		if (tag >= 0xde) return map(unsigned(2 << (tag - 0xde)), depth);
		if (tag >= 0xdc) return list(unsigned(2 << (tag - 0xdc)), depth);
		if (tag >= 0xd9) return fromUtf8.decode(slice(unsigned(1 << (tag - 0xd9))));
		if (tag >= 0xd0 && tag <= 0xd3) return signed(1 << (tag - 0xd0));
		if (tag >= 0xcc && tag <= 0xcf) return unsigned(1 << (tag - 0xcc));
		throw fault(`type ${tag} is not part of the protocol`);
	}

	const value = read(0);
	if (position < bytes.length) throw fault("has bytes left over");
	return value;
}
