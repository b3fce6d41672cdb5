// Four-player Sevens with our default rules, as a boardgame.io game. A card is 13 x suit + rank, and a row of the
// table is a mask of ranks, so that the peer is measured on a lean state.
'use strict';

const {INVALID_MOVE} = require('boardgame.io/core');

const SEATS = 4;
const SEVEN = 6;
const PASSES = 3;

const suitOf = (card) => Math.floor(card / 13);
const bitOf = (card) => 1 << card % 13;
const openEnds = (row) => ((row << 1) | (row >> 1)) & ~row;
const isPlayable = (G, card) => (openEnds(G.rows[suitOf(card)]) & bitOf(card)) !== 0;
const isIn = (G, seat) => G.passes[seat] < PASSES;

function layWaitingCards(G) {
  for (let suit = 0; suit < 4; ++suit) {
    for (let ready; (ready = G.waiting[suit] & openEnds(G.rows[suit])); ) G.rows[suit] |= ready;
  }
}

function play({G, playerID}, card) {
  const place = G.hands[playerID].indexOf(card);
  if (place < 0 || !isPlayable(G, card)) return INVALID_MOVE;
  G.hands[playerID].splice(place, 1);
  G.rows[suitOf(card)] |= bitOf(card);
  layWaitingCards(G);
}

function pass({G, playerID}) {
  if (++G.passes[playerID] < PASSES) return;
  for (const card of G.hands[playerID].splice(0)) G.waiting[suitOf(card)] |= bitOf(card);
  layWaitingCards(G);
}

function deal({random}) {
  const deck = random.Shuffle([...Array(52).keys()].filter((card) => card % 13 !== SEVEN));
  return {
    rows: Array(4).fill(1 << SEVEN),
    waiting: Array(4).fill(0),
    hands: Array.from({length: SEATS}, (_, seat) => deck.slice(12 * seat, 12 * (seat + 1))),
    passes: Array(SEATS).fill(0),
  };
}

function nextSeat({G, ctx}) {
  let seat = ctx.playOrderPos;
  do seat = (seat + 1) % SEATS; while (!isIn(G, seat));
  return seat;
}

function winner({G}) {
  const left = [...G.hands.keys()].filter((seat) => isIn(G, seat));
  const seat = left.length === 1 ? left[0] : left.find((other) => G.hands[other].length === 0);
  return seat === undefined ? undefined : {winner: seat};
}

exports.SEATS = SEATS;

exports.sevens = (seed) => ({
  name: 'sevens',
  seed,
  disableUndo: true,
  setup: deal,
  moves: {play, pass},
  turn: {minMoves: 1, maxMoves: 1, order: {first: () => 0, next: nextSeat}},
  endIf: winner,
});

/** As bot:random: any playable card, or else a pass. */
exports.randomMove = (G, seat) => {
  const cards = G.hands[seat].filter((card) => isPlayable(G, card));
  if (cards.length === 0) return {type: 'pass', args: []};
  return {type: 'play', args: [cards[Math.floor(Math.random() * cards.length)]]};
};
