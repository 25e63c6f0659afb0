import { expect, test } from 'vitest';
import { worldAim } from '../../../engine/bots/knowledge/module/worlds.ts';
import { Mind } from '../../../engine/bots/mind.ts';
import { Chance } from '../../../engine/kernel/chance.ts';
import { seatAccess } from '../../../engine/seat-access.ts';
import type { FactionId } from '../../../shared/factions.ts';
import type { Answer } from '../../../shared/forms.ts';
import { type Position, scenario } from '../scenario.ts';

const SHARED = { 'arrakeen:10': 2 };

/** What a raid on a Caladan of 3 is worth to a seat with 12 forces to spare, on two turns in a row. */
function aims(seat: FactionId, more: Partial<Position> = {}) {
  return [2, 3].map((turn) => {
    const { state } = scenario({
      factions: ['guild', 'ecaz', 'atreides'],
      modules: ['homeworlds'],
      phase: 'shipment',
      allies: [['guild', 'ecaz']],
      turn,
      ...more,
      forces: { atreides: { tanks: 17 }, ...more.forces },
    });
    return worldAim(new Mind(seatAccess(state, seat), Chance.from('raid'), ''), 'caladan', 12);
  });
}

const raids = (seat: FactionId, more?: Partial<Position>) => aims(seat, more).filter(({ score }) => score > 0).length;

test('HOM-13 the easy bot raids a defended world only every other turn', () => {
  expect([raids('guild'), raids('ecaz')]).toEqual([1, 1]);
});

test('HOM-71 a high Ecaz and its ally raid every turn once they share a stronghold', () => {
  const forces = { guild: SHARED, ecaz: SHARED };
  expect([raids('guild', { forces }), raids('ecaz', { forces })]).toEqual([2, 2]);
  expect(raids('guild', { forces: { ...forces, ecaz: { ...SHARED, tanks: 12 } } })).toBe(1);
});

test('HOM-71 Ecaz keeps enough at home to stay high', () => {
  const forces = { guild: SHARED, ecaz: { ...SHARED, tanks: 6 } };
  expect(aims('ecaz', { forces }).map(({ count }) => count)).toEqual([5, 5]);
});

test("HOM-65 a bot's check of an answer refuses a field that the form lacks, as the game would", () => {
  const table = scenario({
    factions: ['guild', 'richese'],
    modules: ['homeworlds'],
    phase: 'bidding',
    occupiers: { 'planet-richese': 'guild' },
  }).answer('richese', { when: 'first' });
  const check = (answer: Answer) =>
    seatAccess(table.state, 'richese').quote(table.decisionOf('richese'), answer, false);
  expect(check({ method: 'silent' }).refusal).toBeNull();
  expect(check({ method: 'silent', card: 'distrans' }).refusal?.reason).toBe('This form has no field "card".');
});
