'use strict';
// A whole fight: two boards, the clock, the queues and the result.

const { IllegalMove } = require('./board.js');

class Side {
  constructor(game) {
    this.game = game;
    this.queue = [];
    this.moves = 0;
    this.readyT = 0;
    this.scoredAt = 0; // how many moves the fight had seen when the score was reached
  }

  get waiting() { return this.queue.reduce((sum, volley) => sum + volley.count, 0); }

  get load() { return this.waiting + this.game.landed; }

  // Why this player is knocked out, or null.
  get knockout() { return this.game.knockout(this.waiting); }
}

class Fight {
  constructor(games) {
    this.settings = games[0].settings;
    this.sides = games.map((game) => new Side(game));
    this.t = 0;
    this.result = null;
  }

  strength(seat, attack) {
    const { handicap = 0, handicap_seat: stronger = 0 } = this.settings;
    return seat === stronger ? Math.floor((attack * (4 - handicap)) / 4) : attack + handicap;
  }

  play(seat, t, move) {
    const { settings } = this, side = this.sides[seat], other = this.sides[1 - seat], { game, queue } = side;
    if (this.result || t >= 1000 * settings.seconds) throw new IllegalMove('the match has ended');
    if (side.moves === settings.moves) throw new IllegalMove('the board is over');
    if (t < this.t || t < side.readyT) throw new IllegalMove('too early');
    const steps = game.resolve(move);

    let attack = this.strength(seat, game.attack);
    for (; attack && queue.length; attack--) if (--queue[0].count === 0) queue.shift();
    if (attack) other.queue.push(other.game.volley(attack, t, other.moves));
    const landing = game.land(queue, t, side.moves);
    if (landing) steps.push(landing);

    this.t = t;
    side.moves++;
    side.readyT = t + settings.pace_ms * steps.length;
    side.scoredAt = side.moves + other.moves;
    if (settings.target && game.score >= settings.target) this.result = { reason: 'target', winner: seat };
    else if (other.knockout) this.result = { reason: 'knockout', winner: seat };
    else if (side.knockout) this.result = { reason: 'knockout', winner: 1 - seat };
    else if (this.sides.every((each) => each.moves === settings.moves)) this.result = this.byLoad('over');
    return steps;
  }

  byLoad(reason) {
    const [a, b] = this.sides;
    const lead = b.load - a.load || a.game.score - b.game.score || b.scoredAt - a.scoredAt;
    return { reason, winner: lead ? Number(lead < 0) : null };
  }
}

module.exports = { Fight };
