import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { Table } from '../../../scenario.ts';
import { A, answerQuietly, OFFER } from './victories.ts';

const SAVES = new URL('../../../../fixtures/format-1/atreides-battles.jsonl.gz', import.meta.url);

function onArrakis({ state }: Table): number {
  const afield = state.forces.filter(({ faction, place }) => faction === A && !['reserves', 'tanks'].includes(place));
  return afield.reduce((sum, { count }) => sum + count, 0);
}

test('CAL-2 games saved in an Atreides battle before Homeworlds existed load, and gain no force', () => {
  let victories = 0;
  for (const save of gunzipSync(readFileSync(SAVES)).toString().split('\n')) {
    const game = new Table(JSON.parse(save), [], true);
    if (game.view().battle?.outcome?.winner === A) victories += 1;
    while (game.state.phase === 'battle' && !game.state.result) {
      expect(game.waitingFor).not.toBe(OFFER);
      const [afield, reserves] = [onArrakis(game), game.forces(A, 'reserves')];
      answerQuietly(game);
      expect(onArrakis(game)).toBeLessThanOrEqual(afield);
      expect(game.forces(A, 'reserves')).toBeGreaterThanOrEqual(reserves);
    }
    expect(game.state.slices).not.toHaveProperty('caladan');
  }
  expect(victories).toBeGreaterThan(0);
});
