import { expect, test } from 'vitest';
import { kwisatz } from '../../../../../engine/factions/atreides/kwisatz-haderach.ts';
import { gameOf } from '../../../../../engine/games.ts';
import { tech } from '../../../../../engine/modules/tech-tokens.ts';
import { plan } from '../../../scenario.ts';
import { cancel } from '../../karama.ts';
import { CARTHAG, fight, joint, led, seal, standing } from './joint.ts';

const SANYA = 'sanya-ecaz';
const rules = 'advanced';
const idle = plan('master-bewt', 0);

test.each([
  ['guild', 3 + 4],
  ['fremen', 3 + 2],
] as const)('ECA-29 Ecaz dials two Sardaukar at their worth against %s', (foe, max) => {
  const game = led('ecaz', { rules, ally: 'emperor', army: { sardaukar: 2 }, foe });
  expect(game.field('ecaz', 'dial')).toMatchObject({ min: 3, max });
});

test('ECA-29 EMP-6 Sardaukar are ordinary against Fremen forces that Ecaz leads', () => {
  const forces = { ecaz: { [CARTHAG]: 1 }, fremen: { [CARTHAG]: 1 }, emperor: { [CARTHAG]: { sardaukar: 2 } } };
  expect(led('ecaz', { rules, ally: 'fremen', forces }).field('emperor', 'dial')).toMatchObject({ max: 2 });
});

test('ECA-29 ECA-32 Fremen led by Ecaz need no spice, and pick their own losses', () => {
  const game = led('ecaz', {
    rules,
    ally: 'fremen',
    army: { ordinary: 2, fedaykin: 1 },
    foe: 'guild',
    spice: { ecaz: 0 },
  });
  expect(game.options('ecaz', 'dial')).toEqual([3, 4, 5, 6, 7]);
  fight(game, { ecaz: plan(SANYA, 5), guild: idle }).answer('fremen', { set: '2 ordinary' });
  expect([game.troops('fremen', 'carthag'), game.forces('ecaz', 'carthag')]).toEqual([{ fedaykin: 1 }, 2]);
});

test.each([
  ['fremen', { fedaykin: 1 }, 'fremen.fedaykin', 'advanced'],
  ['fremen', { fedaykin: 1 }, 'fremen.free-support', 'advanced'],
  ['ixians', { cyborg: 1 }, 'ixians.cyborg-strength', 'basic'],
] as const)('ECA-29 Karama weakens the %s %o that Ecaz leads: %s', (ally, army, power, variant) => {
  const game = joint({
    rules: variant,
    ally,
    army,
    foe: 'guild',
    spice: { ecaz: 0 },
    hands: { guild: ['karama'] },
    windows: true,
  });
  cancel(game.passWindows().answer('ecaz', { lead: 'ecaz' }), 'guild', power);
  expect(game.field('ecaz', 'dial')).toMatchObject({ max: 3 + 1 });
});

test('ECA-32 IXI-5 Ixians led by Ecaz give up a suboid to save a cyborg', () => {
  const game = led('ecaz', { ally: 'ixians', army: { cyborg: 1, suboid: 1 }, foe: 'guild' });
  fight(game, { ecaz: plan(SANYA, 5), guild: idle }).answer('ixians');
  expect([game.troops('ixians', 'carthag'), game.forces('ecaz', 'carthag')]).toEqual([{ cyborg: 1 }, 2]);
});

test('ECA-31 ATR-8 ATR-9 Atreides beside the lead use Prescience, and count only their own losses', () => {
  const game = led('ecaz', { rules, ally: 'atreides', foe: 'guild' });
  game.answer('atreides', { element: 'dial' }).answer('guild', { dial: 0 });
  expect(game.quote('ecaz').fields.map(({ name }) => name)).not.toContain('kwisatz-haderach');
  fight(game, { ecaz: plan(SANYA, 4, { support: 0 }), guild: idle });
  expect(kwisatz(gameOf(game.state)).losses).toBe(2);
});

test('ECA-31 BEN-8 the Bene Gesserit beside the lead use the Voice', () => {
  const game = led('ecaz', { ally: 'bene-gesserit', hands: { emperor: ['shield'] } });
  game.answer('bene-gesserit', { order: 'not-play', what: 'projectile-defense' });
  expect(game.options('emperor', 'defense')).toEqual(['none']);
});

test('ECA-26 allied advisors are no part of a battle', () => {
  const game = joint({ rules, ally: 'bene-gesserit', army: { advisor: 3 }, foe: 'guild' });
  fight(game, { ecaz: plan(SANYA, 0), guild: plan('master-bewt', 4, { support: 4 }) });
  expect(standing(game, 'ecaz', 'bene-gesserit')).toEqual([0, 3]);
});

test('ECA-31 HAR-4 HAR-5 Harkonnen beside the lead call a traitor for it, but capture only when they lead', () => {
  const position = { rules, ally: 'harkonnen', foe: 'guild' } as const;
  const game = led('ecaz', { ...position, traitors: { harkonnen: ['master-bewt'] } });
  seal(game, { ecaz: plan(SANYA, 3), guild: idle })
    .answer('harkonnen')
    .pass();
  expect([standing(game, 'ecaz', 'harkonnen'), game.spice('ecaz'), game.waitingFor]).toEqual([[5, 4], 13, 'test.halt']);
  const leading = fight(led('harkonnen', position), { harkonnen: plan('feyd-rautha', 3), guild: idle });
  expect(leading.waitingFor).toBe('harkonnen.capture');
});

test.each([
  [0, { heighliners: 'ecaz', 'axlotl-tanks': 'guild', 'spice-production': 'ecaz' }],
  [8, { heighliners: 'emperor', 'axlotl-tanks': 'guild', 'spice-production': 'emperor' }],
])('ECA-31 TEC-7 only the lead wins or loses a Tech Token, against a dial of %i', (dial, owners) => {
  const game = led('ecaz', {
    modules: ['tech-tokens'],
    arrange(table) {
      tech(table).owners = { heighliners: 'emperor', 'axlotl-tanks': 'guild', 'spice-production': 'ecaz' };
    },
  });
  fight(game, { ecaz: plan(SANYA, 3), emperor: plan('caid', dial) });
  expect(tech(gameOf(game.state)).owners).toEqual(owners);
});
