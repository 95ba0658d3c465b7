// A two-player table on each server. Both play one move at a time, and a move is done when
// both players have been sent its result.

import WebSocket from "ws";

/** @typedef {{ move: () => Promise<void>, prepare: () => Promise<void> | undefined }} Table */

/** Resolves once `arrive` has been called for both players. */
class Both {
  left = 0;
  done = () => {};

  /** @returns {Promise<void>} */
  expect() {
    this.left = 2;
    return new Promise((resolve) => {
      this.done = resolve;
    });
  }

  arrive() {
    if (--this.left === 0) this.done();
  }
}

/**
 * @param {string} url
 * @param {(text: string, socket: WebSocket) => void} hear
 * @returns {Promise<WebSocket>}
 */
function connect(url, hear) {
  const socket = new WebSocket(url, { perMessageDeflate: false });
  socket.on("message", (data) => hear(data.toString(), socket));
  socket.on("close", () => {
    throw new Error("the server closed a connection");
  });
  return new Promise((resolve) => socket.on("open", () => resolve(socket)));
}

/**
 * Whole games of Aien Kien, with a rematch after each.
 * @param {number} port
 * @param {number} index
 * @returns {Promise<Table>}
 */
export async function fudaba(port, index) {
  const made = await fetch(`http://127.0.0.1:${port}/rooms`, {
    method: "POST",
    // Opening thousands of rooms takes longer than the usual turn.
    body: JSON.stringify({ game: "aien", query: "rule.turn_seconds=600" }),
  });
  const { code, token } = await made.json();
  const both = new Both();
  const players = [{}, {}];
  let commands = 0;
  let number = 0;
  const welcomed = both.expect();
  for (const player of players) {
    player.socket = await connect(`ws://127.0.0.1:${port}/r/${code}/socket`, (text, socket) => {
      const message = JSON.parse(text);
      if (message.type === "ping") socket.send(JSON.stringify({ type: "pong", n: message.n }));
      if (message.type === "refused" || message.type === "bye") throw new Error(text);
      if (message.type === "table") number = message.number;
      if (message.type === "table" || message.type === "update") {
        player.update = message.update ?? message;
      }
      if (["welcome", "table", "update"].includes(message.type)) both.arrive();
    });
    player.socket.send(
      JSON.stringify({ type: "hello", token: player === players[0] ? token : "" }),
    );
  }
  await welcomed;

  const send = (player, command) => {
    player.socket.send(JSON.stringify({ ...command, id: `${++commands}` }));
    return both.expect();
  };
  const deal = () => send(players[0], { type: "start" });
  await deal();
  return {
    prepare: () => (players[0].update.outcome ? deal() : undefined),
    move: () => {
      const player = players.find(({ update }) => update.legal.length);
      const { legal, wait } = player.update;
      const called = legal.find(({ choice }) => choice === "call");
      const action = called ?? legal[(index + commands) % legal.length];
      return send(player, { type: "move", number, wait: wait.id, action });
    },
  };
}

/**
 * The peer's game, over Socket.IO's own framing.
 * @param {number} port
 * @param {number} index
 * @returns {Promise<Table>}
 */
export async function peer(port, index) {
  const match = `match-${index}`;
  const both = new Both();
  const emit = (socket, ...args) => socket.send(`42/hand,${JSON.stringify(args)}`);
  const sockets = [];
  let state;
  for (const player of ["0", "1"]) {
    const synced = both.expect();
    both.arrive(); // One at a time, or both would create the match.
    const url = `ws://127.0.0.1:${port}/socket.io/?EIO=4&transport=websocket`;
    const hear = (text, socket) => {
      if (text === "2") socket.send("3");
      else if (text.startsWith("0")) socket.send("40/hand,");
      else if (text.startsWith("40")) emit(socket, "sync", match, player, undefined, 2);
      else if (text.startsWith("42")) {
        const [kind, , body] = JSON.parse(text.slice("42/hand,".length));
        if (kind !== "sync" && kind !== "update") return;
        state = kind === "sync" ? body.state : body;
        both.arrive();
      }
    };
    sockets.push(await connect(url, hear));
    await synced;
  }
  return {
    prepare: () => undefined,
    move: () => {
      const playerID = state.ctx.currentPlayer;
      const payload = { type: "play", args: [state._stateID % 5], playerID };
      emit(
        sockets[playerID],
        "update",
        { type: "MAKE_MOVE", payload },
        state._stateID,
        match,
        playerID,
      );
      return both.expect();
    },
  };
}
