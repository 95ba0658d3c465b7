// The load client for both servers. It takes one JSON order a line and answers each with a line.

import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { fudaba, peer } from "./tables.js";

const OPENED_AT_ONCE = 25;
const [kind, port] = process.argv.slice(2);
const openTable = kind === "fudaba" ? fudaba : peer;
/** @type {import("./tables.js").Table[]} */
const tables = [];

/** @param {number} rooms */
async function open(rooms) {
  while (tables.length < rooms) {
    const length = Math.min(OPENED_AT_ONCE, rooms - tables.length);
    const batch = Array.from({ length }, (_, i) => openTable(port, tables.length + i));
    tables.push(...(await Promise.all(batch)));
  }
  return { rooms };
}

/**
 * Play at every table for a while: flat out, or at `rate` moves a second over them all.
 * @param {number} seconds
 * @param {number | undefined} rate
 */
async function play(seconds, rate) {
  const began = performance.now();
  const end = began + seconds * 1000;
  const times = [];
  const playAt = async (table, index) => {
    for (let turn = index; ; turn += tables.length) {
      const due = rate ? began + (turn * 1000) / rate : performance.now();
      if (due >= end) return;
      await table.prepare();
      if (rate) await sleep(Math.max(due - performance.now(), 0));
      const sent = performance.now();
      await table.move();
      times.push(performance.now() - sent);
    }
  };
  await Promise.all(tables.map(playAt));
  times.sort((a, b) => a - b);
  const at = (share) => times[Math.floor(times.length * share)];
  const took = (performance.now() - began) / 1000;
  return { moves: times.length, rate: times.length / took, p50: at(0.5), p99: at(0.99) };
}

for await (const line of createInterface({ input: process.stdin })) {
  const order = JSON.parse(line);
  const result = order.rooms ? await open(order.rooms) : await play(order.seconds, order.rate);
  console.log(JSON.stringify(result));
}
process.exit(0);
