// The modes that this page can play, by the name in a room's settings. names.js lists them too.

import { blocks } from "./blocks/index.js";
import { collapse } from "./collapse.js";
import { duel } from "./duel.js";
import { swap } from "./swap.js";

/** @type {Record<string, Mode>} */
export const modes = { swap, duel, collapse, blocks };
