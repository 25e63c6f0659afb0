import { expect, test } from 'vitest';
import { createBot } from '../../../../../engine/bots/index.ts';
import { seatAccess } from '../../../../../engine/index.ts';
import { MOBILE_STRONGHOLD } from '../../../../../shared/board/index.ts';
import { from, type Position } from '../../../scenario.ts';
import { uses, withWorlds } from './worlds.ts';

const I = 'ixians';
const take = (cyborg: number, suboid = 0) => ({ cyborg: from('tanks', { cyborg }), suboid: from('tanks', { suboid }) });

const revival = (cyborg: number, suboid: number, more: Partial<Position> = {}) =>
  withWorlds({
    factions: [I, 'emperor', 'guild'],
    phase: 'revival',
    forces: { ixians: { tanks: { cyborg, suboid } } },
    ...more,
  });

test('HOM-51 HOM-54 each paid cyborg brings 2 suboids, outside the limit, as far as the Tanks hold them', () => {
  const game = revival(4, 6).answer(I, take(3));
  expect([game.troops(I, 'tanks'), game.spice(I), uses(game, 'HOM-51')]).toEqual([{ cyborg: 1, suboid: 2 }, 4, 1]);
  expect(revival(3, 3).answer(I, take(3)).forces(I, 'tanks')).toBe(0);
  const split = revival(4, 6).play(I, 'revival.forces', take(0, 1)).play(I, 'revival.forces', take(1));
  expect([split.troops(I, 'tanks'), split.options(I, 'suboid', { cyborg: {} })]).toEqual([
    { cyborg: 3, suboid: 3 },
    [0, 1],
  ]);
});

test('HOM-51 a free cyborg brings none, nor does one bought while Ix was low', () => {
  expect(revival(4, 6).answer(I, take(1)).forces(I, 'tanks')).toBe(9);
  expect(revival(7, 9).answer(I, take(3)).forces(I, 'tanks')).toBe(13);
});

test('HOM-51 a cyborg that the Emperor buys for its ally brings them too', () => {
  const game = revival(4, 6, { allies: [[I, 'emperor']] });
  game.play('emperor', 'emperor.ally-revival', { forces: from('tanks', { cyborg: 1 }) });
  expect(game.troops(I, 'tanks')).toEqual({ cyborg: 3, suboid: 4 });
});

const crewed = (cyborg: number, more: Partial<Position>) =>
  revival(0, 0, { forces: { ixians: { [MOBILE_STRONGHOLD]: { suboid: 13, cyborg } } }, ...more });

test('HOM-52 IXI-23 the stronghold cannot move while Ix is low or occupied', () => {
  expect(crewed(2, { phase: 'storm' }).waitingFor).toBe('ixians.move-stronghold');
  for (const game of [crewed(3, { phase: 'storm' }), crewed(2, { phase: 'storm', occupiers: { ix: 'guild' } })])
    expect([game.waitingFor, uses(game, 'HOM-52')]).toEqual(['storm.dial', 1]);
});

test('HOM-52 nor does the special Karama move it', () => {
  const mayMove = (cyborg: number) =>
    crewed(cyborg, { factions: [I, 'emperor'], phase: 'shipment', rules: 'advanced', hands: { ixians: ['karama'] } })
      .offers(I)
      .includes('ixians.special');
  expect([mayMove(2), mayMove(3)]).toEqual([true, false]);
});

test('HOM-51 the easy bot takes a suboid free, and then pays for a cyborg', () => {
  const game = revival(2, 4);
  const bot = createBot('easy', 'ix');
  for (let step = 0; step < 2; step++) {
    const action = bot.act(seatAccess(game.state, I));
    if (action) game.play(I, action.decision, action.answer);
  }
  expect([game.troops(I, 'tanks'), game.spice(I)]).toEqual([{ cyborg: 1, suboid: 1 }, 7]);
});
