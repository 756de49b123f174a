"""The page's MessagePack codec, against the reference one for JavaScript."""

import subprocess
from pathlib import Path

from tests.parts import missing, need

CLIENT = Path(__file__).parents[2] / "client_web"

PRELUDE = """
import assert from "node:assert/strict";
import * as reference from "@msgpack/msgpack";
import { decode, encode } from "./msgpack.js";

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
    command = [node, "--input-type=module", "--eval", PRELUDE + script]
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
        refused([0xa1, 0xff], TypeError);
    """)


def test_a_key_cannot_replace_the_prototype() -> None:
    check("""
        const map = decode(encode(JSON.parse('{"__proto__": {"type": "ended"}}')));
        assert.equal(map.type, undefined);
        assert.deepEqual(Object.keys(map), ["__proto__"]);
    """)
