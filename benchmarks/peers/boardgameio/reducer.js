// Prints the moves that boardgame.io's reducer plays in a second of CPU: the best of five batches, after a warm-up.
'use strict';

const {CreateGameReducer, InitializeGame, ProcessGameConfig} = require('boardgame.io/internal');
const {SEATS, randomMove, sevens} = require('./sevens');

const games = Array.from({length: 100}, (_, index) => ProcessGameConfig(sevens(index + 1)));
const reducers = games.map((game) => CreateGameReducer({game}));

function movesPerSecond() {
  const start = process.cpuUsage();
  let moves = 0;
  games.forEach((game, index) => {
    for (let state = InitializeGame({game, numPlayers: SEATS}); !state.ctx.gameover; ++moves) {
      const playerID = state.ctx.currentPlayer;
      state = reducers[index](state, {type: 'MAKE_MOVE', payload: {...randomMove(state.G, playerID), playerID}});
      if (state.transients) throw new Error('a move was refused');
    }
  });
  const {user, system} = process.cpuUsage(start);
  return (moves * 1e6) / (user + system);
}

movesPerSecond();
console.log(Math.max(...Array.from({length: 5}, movesPerSecond)));
