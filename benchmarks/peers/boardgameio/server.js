// The server for latency.js, in a process of its own. It listens on loopback only, and ends with its parent.
'use strict';

const {Server} = require('boardgame.io/server');
const {sevens} = require('./sevens');

process.on('disconnect', () => process.exit());
Server({games: [sevens()], origins: []})
  .run({port: {host: '127.0.0.1', port: 0}})
  .then(({appServer}) => process.send(appServer.address().port));
