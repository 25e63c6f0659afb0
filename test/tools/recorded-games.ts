import { createHash } from 'node:crypto';
import { apply, createGame, ENGINE_VERSION } from '../../engine/index.ts';

export const RECORDING = new URL(`../fixtures/engine-${ENGINE_VERSION}.json.gz`, import.meta.url);

function sortedKeys(_key, value) {
  if (value === null || typeof value !== 'object' || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** A digest of the state as each phase begins, and at the end. It stops at an action that the rules refuse. */
export function courseOf({ options, seed, actions }) {
  const { state } = createGame(options, seed);
  const course = [];
  let phase = '';
  for (const action of actions) {
    if (!apply(state, action).ok) break;
    if (state.phase === phase && !state.result) continue;
    phase = state.phase;
    const digest = createHash('sha256').update(JSON.stringify(state, sortedKeys)).digest('hex');
    course.push(`turn ${state.turn} ${phase} ${digest.slice(0, 8)}`);
  }
  return course;
}
