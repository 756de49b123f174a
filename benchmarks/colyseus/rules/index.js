'use strict';
// The gemrace rules, version 2, written from the text of rules.md alone. No dependencies.
// Not here: settings validation, goals in blocks, resigning, and the clock and result of a race that is no fight.

const { BlocksGame } = require('./blocks.js');
const { IllegalMove } = require('./board.js');
const { CollapseGame } = require('./collapse.js');
const { DuelGame } = require('./duel.js');
const { Fight } = require('./fight.js');
const { withGoals } = require('./goals.js');
const { withObstacles } = require('./obstacles.js');
const { SwapGame } = require('./swap.js');

const GEMS = { width: 8, height: 8, level: null, refill: true, deadlock: 'shuffle', seconds: 120, pace_ms: 250 };
const SWAP = { ...GEMS, kinds: 6, specials: true, scoring: 'cascade', target: 4000, moves: 5000 };
const DEFAULTS = {
  swap: SWAP,
  collapse: { ...GEMS, kinds: 4, scoring: 'square', target: 0, moves: 30 },
  blocks: { width: 10, height: 20, target: 3000, seconds: 180, moves: 5000, pace_ms: 100, garbage: false, hold: false },
  duel: { ...SWAP, target: 0, handicap: 0, handicap_seat: 0 },
};
const MODES = { swap: SwapGame, collapse: CollapseGame, blocks: BlocksGame, duel: DuelGame };
const LEVELS = { swap: withGoals(withObstacles(SwapGame)), collapse: withGoals(withObstacles(CollapseGame)) };

// Settings are taken to be valid; those left out get their defaults. Throws if the first deal fails.
function newGame(seed, settings) {
  const mode = settings?.mode ?? 'swap', all = { ...DEFAULTS[mode], ...settings, mode };
  if (all.level) { all.width = all.level[0].length; all.height = all.level.length; }
  const isLevel = all.goals || all.ice || /[okLMN]/.test(all.level?.join('') ?? '');
  return new ((isLevel && LEVELS[mode]) || MODES[mode])(seed, all);
}

function newFight(seed, settings) { return new Fight([newGame(seed, settings), newGame(seed, settings)]); }

module.exports = { newGame, newFight, IllegalMove };
