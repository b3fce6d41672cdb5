// Prints the median milliseconds from a move until all four clients have the server's update, over loopback: the best
// of three batches, after a warm-up. Moves are 2 ms apart.
'use strict';

const {fork} = require('node:child_process');
const {EventEmitter, once} = require('node:events');
const {setTimeout: sleep} = require('node:timers/promises');
const {Client} = require('boardgame.io/client');
const {SocketIO} = require('boardgame.io/multiplayer');
const {SEATS, randomMove, sevens} = require('./sevens');

const GAMES_PER_BATCH = 20;

/** The client emits `sync` and `update` as the server's messages come: its own optimistic update does not count. */
async function connect(port, matchID, seat) {
  const multiplayer = SocketIO({server: `127.0.0.1:${port}`, socketOpts: {transports: ['websocket'], forceNew: true}});
  const client = Client({game: sevens(), numPlayers: SEATS, matchID, playerID: String(seat), multiplayer, debug: false});
  const heard = new EventEmitter();
  const receive = client.receiveTransportData.bind(client);
  client.receiveTransportData = (data) => {
    receive(data);
    heard.emit(data.type);
  };
  client.start();
  await once(heard, 'sync');
  return {client, heard};
}

async function playGame(port, matchID) {
  const seats = [];
  while (seats.length < SEATS) seats.push(await connect(port, matchID, seats.length));
  const waits = [];
  for (let state; !(state = seats[0].client.getState()).ctx.gameover; ) {
    await sleep(2);
    const {type, args} = randomMove(state.G, state.ctx.currentPlayer);
    const updated = Promise.all(seats.map(({heard}) => once(heard, 'update')));
    const start = performance.now();
    seats[state.ctx.currentPlayer].client.moves[type](...args);
    await updated;
    waits.push(performance.now() - start);
  }
  for (const {client} of seats) client.stop();
  return waits;
}

async function medianWait(port, batch) {
  const waits = [];
  for (let game = 0; game < GAMES_PER_BATCH; ++game) waits.push(...(await playGame(port, `${batch}-${game}`)));
  return waits.sort((a, b) => a - b)[waits.length >> 1];
}

async function main() {
  const server = fork(`${__dirname}/server.js`, {stdio: ['ignore', 'ignore', 'inherit', 'ipc']});
  const [port] = await once(server, 'message');
  const medians = [];
  while (medians.length < 4) medians.push(await medianWait(port, medians.length));
  console.log(Math.min(...medians.slice(1)));
  server.disconnect();
}

main();
