"""The page's MessagePack codec, against the reference one for JavaScript."""

import subprocess

from tests.browser.sources import CLIENT
from tests.parts import missing, need

PRELUDE = """
import assert from "node:assert/strict";
import * as reference from "@msgpack/msgpack";
import { decode, encode } from "./session/msgpack.js";

const edges = [4, 5, 7, 8, 15, 16, 31, 32, 52].flatMap((bits) => [2 ** bits - 1, 2 ** bits]);
const lengths = [0, 15, 16, 31, 32, 255, 256, 65535, 65536];
const range = (length) => Array.from({ length }, (_, i) => i);
const message = {
  type: "moved", now: 1798190013000, name: "مريم 💎", over: false, winner: null, share: -0.25,
  steps: [{ cleared: [1, 2, 200], made: [[3, "*"]], points: 70000 }],
};
const values = [
  message, null, true, false, 0, -1, 1e300, "\\ufeffmarked",
  ...edges, ...edges.map((edge) => -edge - 1),
  ...lengths.map((length) => "x".repeat(length)),
  ...lengths.map(range),
  ...lengths.map((length) => Object.fromEntries(range(length).map((i) => [`k${i}`, i]))),
];
"""


def check(script: str) -> None:
    node = need("node")
    if not (CLIENT / "node_modules/@msgpack/msgpack").is_dir():
        missing("the reference codec: run `npm ci` in client_web")
    command = [node, "--max-old-space-size=100", "--input-type=module", "--eval", PRELUDE + script]
    done = subprocess.run(command, cwd=CLIENT, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr[:2000]


def test_each_codec_reads_what_the_other_writes() -> None:
    check("""
        for (const value of values) {
          assert.deepEqual(decode(reference.encode(value)), value);
          assert.deepEqual(reference.decode(encode(value)), value);
        }
        assert.equal(decode(reference.encode(1.5, { forceFloat32: true })), 1.5);
        assert.deepEqual(reference.decode(encode({ name: undefined, n: 1 })), { n: 1 });
    """)


def test_anything_but_one_whole_value_is_refused() -> None:
    check("""
        const whole = reference.encode(message);
        for (const end of range(whole.length)) {
          assert.throws(() => decode(whole.subarray(0, end)), /cut short/);
        }
        const refused = (bytes, why) => assert.throws(() => decode(Uint8Array.from(bytes)), why);
        refused([...whole, 0], /left over/);
        refused([0xdd, 255, 255, 255, 255, 1], /cut short/);
        refused(Array(100000).fill(0x91), /too deeply/);
        refused([0xc1], /not part of the protocol/);
        refused([0x81, ...encode({ toString: 1 }), 1], /bad key/);
        refused([0xa1, 0xff], TypeError);
    """)


def test_a_key_cannot_replace_the_prototype() -> None:
    check("""
        const map = decode(encode(JSON.parse('{"__proto__": {"type": "ended"}}')));
        assert.equal(map.type, undefined);
        assert.deepEqual(Object.keys(map), ["__proto__"]);
    """)


def test_any_bytes_are_read_as_the_reference_reads_them_or_refused() -> None:
    check("""
        let state = 1;
        const below = (n) => (state = (state * 48271) % 2147483647) % n;
        const whole = reference.encode(message);
        const counts = { read: 0, refused: 0 };
        for (const round of range(20000)) {
          const bytes = round % 2 ? whole.slice() : new Uint8Array(1 + below(6));
          for (const _ of range(1 + below(3))) bytes[below(bytes.length)] = below(256);
          let value;
          try {
            value = decode(bytes);
          } catch (error) {
            assert.match(error.message, /^MessagePack |not valid for encoding utf-8/);
            counts.refused++;
            continue;
          }
          assert.deepEqual(value, reference.decode(bytes));
          counts.read++;
        }
        assert.ok(counts.read > 1000 && counts.refused > 1000, JSON.stringify(counts));
    """)


def test_a_false_length_reserves_no_memory() -> None:
    check("""
        for (const tag of [0xdb, 0xdd, 0xdf]) {
          for (const top of [0x01, 0x7f, 0xff]) {
            const bytes = Uint8Array.from(range(30).flatMap(() => [tag, top, 255, 255, 255]));
            assert.throws(() => decode(bytes), /cut short/);
          }
        }
    """)
