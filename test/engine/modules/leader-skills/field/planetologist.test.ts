import { expect, test } from 'vitest';
import type { FactionId } from '../../../../../shared/factions.ts';
import { cancel } from '../../../factions/karama.ts';
import { from, type Position, type Table } from '../../../scenario.ts';
import { A, F, H, skilled } from './tables.ts';

const CHASM = 'red-chasm:7';
const B = 'bene-gesserit';
const away = { two: 'shield-wall:8', three: 'imperial-basin:9', four: 'carthag:11' };

function turn(holder: FactionId, more: Partial<Position> = {}): Table {
  const position: Position = {
    factions: [holder, H],
    phase: 'shipment',
    forces: { [holder]: { [CHASM]: 4 } },
    ...more,
  };
  return skilled(holder, 'planetologist', position).passWindows().pass(holder);
}

const march = (to: string) => ({ from: 'red-chasm', to });

test('SKL-34 a move goes 1 territory further, to a maximum of 3', () => {
  const game = turn(A);
  game.refused(A, march(away.three));
  expect(game.answer(A, march(away.two)).forces(A, 'shield-wall')).toBe(4);
  expect(game.log.filter(({ rule }) => rule === 'SKL-34')).toHaveLength(1);
  turn(A, { forces: { atreides: { [CHASM]: 4, 'arrakeen:10': 1 } } }).refused(A, march(away.four));
});

test('SKL-34 two groups move as one, each within its normal range', () => {
  const forces = { atreides: { [CHASM]: 4, 'shield-wall:8': 3, 'imperial-basin:9': 2 } };
  const game = turn(A, { forces });
  expect(game.options(A, 'also', march('pasty-mesa:7'))).toEqual(['none', 'shield-wall']);
  game.refused(A, { ...march(away.two), also: 'imperial-basin' });
  game.answer(A, { ...march('pasty-mesa:7'), also: 'shield-wall', alsoForces: from('shield-wall:8', 2) });
  expect([game.forces(A, 'pasty-mesa'), game.forces(A, 'shield-wall'), game.waitingOn]).toEqual([6, 1, [H]]);
});

test('SKL-34 FRE-5 SKL-12 the Fremen go 3, and still 2 when Karama stops their own power', () => {
  expect(turn(F).answer(F, march(away.three)).forces(F, 'imperial-basin')).toBe(4);
  const game = turn(F, { hands: { harkonnen: ['karama'] }, windows: true }).answer(F, march(away.three));
  cancel(game, H, 'fremen.movement').passWindows().refused(F, march(away.three));
  expect(game.answer(F, march(away.two)).forces(F, 'shield-wall')).toBe(4);
});

test('SKL-34 IXI-3 a cyborg leads only the suboids of its own territory', () => {
  const forces = {
    ixians: { [CHASM]: { cyborg: 1, suboid: 2 }, 'old-gap:10': { suboid: 2 }, 'imperial-basin:9': { suboid: 1 } },
  };
  const game = turn('ixians', { forces });
  expect(game.options('ixians', 'to', { from: 'red-chasm' })).toContain(away.three);
  const joint = { from: 'imperial-basin', to: away.two, also: 'red-chasm' };
  expect(game.options('ixians', 'also', joint)).toEqual(['none', 'red-chasm']);
  expect(game.answer('ixians', joint).troops('ixians', 'shield-wall')).toEqual({ cyborg: 1, suboid: 3 });
});

test('SKL-34 CHO-21 Kulon adds to the longer range', () => {
  const game = turn('choam', { hands: { choam: ['kulon'] } }).play('choam', 'choam.kulon');
  expect(game.answer('choam', march(away.three)).forces('choam', 'imperial-basin')).toBe(4);
});

test('SKL-34 BEN-11 advisors and fighters meet only where they would be of one kind', () => {
  const bothKinds = (harkonnen: Record<string, number>): Table =>
    skilled(B, 'planetologist', {
      factions: [B, H],
      rules: 'advanced',
      phase: 'shipment',
      forces: { [B]: { [CHASM]: 2, 'shield-wall:8': { advisor: 1 } }, harkonnen },
    })
      .pass(B)
      .pass(B);
  const joint = { ...march('pasty-mesa:7'), also: 'shield-wall' };
  expect(bothKinds({ 'shield-wall:8': 1 }).answer(B, joint).troops(B, 'pasty-mesa')).toEqual({ ordinary: 3 });
  bothKinds({ 'shield-wall:8': 1, 'pasty-mesa:7': 1 }).refused(B, joint);
});
