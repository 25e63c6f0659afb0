/** Ways to put load on tables, and to sum up what it cost. */
import { setTimeout as sleep } from 'node:timers/promises';
import { Chance } from '../../engine/kernel/chance.ts';

export const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
export const ms = (value) => (Number.isNaN(value) ? 'an unknown time' : `${value.toFixed(2)} ms`);
export const kb = (bytes) => `${Math.round(bytes / 1024)} KB`;
export const mb = (bytes) => `${(bytes / 1024 ** 2).toFixed(1)} MB`;
export const verdict = (met) => (met ? 'met' : 'MISSED');

export function percentile(numbers, share) {
  return numbers.toSorted((a, b) => a - b)[Math.ceil(share * numbers.length) - 1];
}

/** Maps a few items at a time. */
export async function inBatches(items, job, size = 4) {
  const results = [];
  for (let at = 0; at < items.length; at += size) {
    results.push(...(await Promise.all(items.slice(at, at + size).map((item, index) => job(item, at + index)))));
  }
  return results;
}

/** Plays up to so many actions at each table, table after table and one action at a time. Gives how many it played. */
export async function playRounds(tables, rounds, hasMore = (table) => table.left > 0) {
  let actions = 0;
  for (let round = 0; round < rounds; round++) {
    for (const table of tables.filter(hasMore)) {
      await table.move();
      actions++;
    }
  }
  return actions;
}

/** The CPU time that a server spends on jobs. Meters that take turns meet the same noise. */
export class Meter {
  #server;
  #node = 0;
  #postgres = 0;
  count = 0;

  constructor(server) {
    this.#server = server;
  }

  /** The job gives the number of things that it did. */
  async add(job) {
    const before = await this.#server.cpu();
    this.count += await job();
    const after = await this.#server.cpu();
    this.#node += after.node - before.node;
    this.#postgres += after.postgres - before.postgres;
  }

  get node() {
    return this.#node / this.count;
  }

  get postgres() {
    return this.#postgres / this.count;
  }

  get total() {
    return this.node + this.postgres;
  }

  toString() {
    return `${ms(this.node)} in Node and ${ms(this.postgres)} in PostgreSQL`;
  }
}

/**
 * Starts jobs at random moments, at a mean rate, whether or not earlier ones are done. Gives the time from when each was
 * due until its end, so a stall of either process counts against every job that it delays.
 */
export async function atRate(perSecond, seconds, job) {
  const chance = Chance.from('arrivals');
  const times = [];
  const running = new Set();
  let failure = null;
  let due = performance.now();
  for (let index = 0; index < perSecond * seconds && !failure; index++) {
    due -= (Math.log(chance.between(1, 1e6) / 1e6) * 1000) / perSecond;
    while (due > performance.now()) await sleep(due - performance.now());
    const began = due;
    const run = job(index)
      .then(() => times.push(performance.now() - began))
      .catch((error) => {
        failure ??= error;
      })
      .finally(() => running.delete(run));
    running.add(run);
  }
  await Promise.all(running);
  if (failure) throw failure;
  return times;
}
