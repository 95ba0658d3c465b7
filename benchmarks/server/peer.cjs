// boardgame.io with its in-memory store, running the least that has hidden hands.

const { Server, Origins } = require("boardgame.io/server");

const hand = {
  name: "hand",
  disableUndo: true,
  setup: ({ random }) => {
    const stock = random.Shuffle(Array.from({ length: 32 }, (_, card) => card % 16));
    return { hands: [stock.splice(0, 5), stock.splice(0, 5)], top: stock.pop(), stock };
  },
  playerView: ({ G, playerID }) => ({
    hand: G.hands[playerID],
    counts: G.hands.map((cards) => cards.length),
    stock: G.stock.length,
    top: G.top,
  }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    play: {
      client: false,
      move: ({ G, playerID }, index) => {
        G.stock.unshift(G.top);
        G.top = G.hands[playerID][index];
        G.hands[playerID][index] = G.stock.pop();
      },
    },
  },
};

const server = Server({ games: [hand], origins: [Origins.LOCALHOST] });
// Koa passes this straight to `listen`, which keeps the peer on loopback.
const listen = server.app.listen.bind(server.app);
server.app.listen = (port, ready) => listen(port, "127.0.0.1", ready);
server.run(Number(process.argv[2]));
