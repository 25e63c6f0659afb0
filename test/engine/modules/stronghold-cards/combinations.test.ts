import { expect, test } from 'vitest';
import { type Position, plan, type Table } from '../../scenario.ts';
import { BEHIND } from '../leader-skills/duel.ts';
import { E, G, holding, siege, spaceOf, winnerOf } from './tables.ts';

const MOBILE = 'hidden-mobile-stronghold';
const WITH_SKILLS: Position['modules'] = ['stronghold-cards', 'leader-skills'];

/** Ecaz and the Guild stand together against the Emperor. Ecaz holds the card, and has a fixed share of 2. */
function joint(card: 'habbanya-sietch' | 'sietch-tabr', more: Partial<Position> = {}): Table {
  const army = { [spaceOf(card)]: 4 };
  return siege(card, {
    factions: [E, G, 'ecaz'],
    allies: [[G, 'ecaz']],
    forces: { emperor: army, guild: army, ecaz: army },
    arrange: holding({ [card]: 'ecaz' }),
    ...more,
  }).answer(E, { territory: card, opponent: G });
}

test('STR-4 ECA-28 in a joint battle a card works only if its holder leads', () => {
  const led = (lead: typeof G | 'ecaz') => joint('habbanya-sietch').answer('ecaz', { lead });
  const byEcaz = led('ecaz').answer(E, plan('caid', 2)).answer('ecaz', plan('ilesa-ecaz', 2));
  const byGuild = led(G).answer(E, plan('caid', 2)).answer(G, plan('master-bewt', 2));
  for (const game of [byEcaz, byGuild]) expect(game.pass().story()).toContainEqual(expect.stringMatching(/5 to 5/));
  expect([winnerOf(byEcaz), winnerOf(byGuild)]).toEqual(['ecaz', E]);
});

test("STR-9 ECA-29 the opposing dial includes Ecaz's fixed share", () => {
  const game = joint('sietch-tabr', { arrange: holding({ 'sietch-tabr': E }) }).answer('ecaz', { lead: G });
  game.answer(E, plan('hasimir-fenring', 0)).answer(G, plan('guild-rep', 3)).pass();
  expect([winnerOf(game), game.spice(E)]).toEqual([E, 13]);
});

test("STR-5 SKL-25 the bank's spice does not pay for the Spice Banker", () => {
  const game = siege('arrakeen', {
    modules: WITH_SKILLS,
    skills: { 'staban-tuek': 'spice-banker' },
    spice: { guild: 1 },
  });
  game.answer(G, BEHIND);
  game.refused(G, plan('staban-tuek', 0, { 'spice-banker': '2' }));
  const quote = game.quote(G, plan('staban-tuek', 2, { support: 2, 'spice-banker': '1' }));
  expect(quote).toMatchObject({ complete: true, cost: 1 });
});

test('STR-7 SKL-19 the upgraded Shield earns no Killer Medic bonus', () => {
  const game = siege('carthag', {
    modules: WITH_SKILLS,
    skills: { 'staban-tuek': 'killer-medic' },
    hands: { emperor: ['chaumas'], guild: ['shield'] },
  });
  game.answer(G, BEHIND).answer(E, plan('bashar', 0, { weapon: 'chaumas' }));
  game.answer(G, plan('staban-tuek', 0, { defense: 'shield' })).pass();
  expect(game.story()).toContainEqual(expect.stringMatching(/Guild wins in Carthag, 5 to 2/));
});

test("STR-6 SKL-27 a Diplomat's copy of a Shield gains nothing", () => {
  const game = siege('carthag', {
    modules: WITH_SKILLS,
    skills: { 'staban-tuek': 'diplomat' },
    hands: { emperor: ['chaumas', 'shield'], guild: ['baliset'] },
  });
  game.answer(G, BEHIND).answer(E, plan('bashar', 0, { weapon: 'chaumas', defense: 'shield' }));
  game.answer(G, plan('staban-tuek', 0, { defense: 'baliset' })).answer(G, { card: 'baliset' });
  expect(game.pass().isAlive('staban-tuek')).toBe(false);
});

test('STR-7 RCC-8 a Mirror Weapon that copies poison is a poison weapon', () => {
  const game = siege('carthag', {
    factions: [E, G, 'richese'],
    hands: { emperor: ['chaumas'], guild: ['mirror-weapon', 'shield'] },
  });
  game.answer(E, plan('bashar', 0, { weapon: 'chaumas' }));
  game.answer(G, plan('staban-tuek', 0, { weapon: 'mirror-weapon', defense: 'shield' })).pass();
  expect([game.isAlive('staban-tuek'), game.isAlive('bashar')]).toEqual([false, false]);
});

test('STR-10 STR-11 BAT-13 a sole caller is paid for its Worthless card', () => {
  const game = siege('tueks-sietch', { hands: { guild: ['baliset'] }, traitors: { guild: ['bashar'] } });
  game.answer(E, plan('bashar', 0)).answer(G, plan('guild-rep', 0, { weapon: 'baliset' }));
  expect(game.pass(E).answer(G).spice(G)).toBe(10 + 2 + 2);
});

test('STR-12 a single other stronghold is announced unasked', () => {
  const forces = { emperor: { [MOBILE]: 4 }, guild: { [MOBILE]: 4, [spaceOf('arrakeen')]: 1 } };
  const game = siege(MOBILE, { factions: [E, G, 'ixians'], forces });
  expect(game.waitingFor).toBe('battle.plan');
  expect(game.quote(G, plan('staban-tuek', 3, { support: 3 }))).toMatchObject({ complete: true, cost: 1 });
});

test.each([
  ['ecaz', true],
  [G, false],
] as const)('STR-13 ECA-39 a stronghold shared with Ecaz can be named by %s: %s', (holder, isNamed) => {
  const shared = { [spaceOf('arrakeen')]: 1 };
  const game = siege(MOBILE, {
    factions: [E, G, 'ecaz', 'ixians'],
    allies: [[G, 'ecaz']],
    forces: { emperor: { [MOBILE]: 4 }, guild: shared, ecaz: shared, [holder]: { ...shared, [MOBILE]: 4 } },
    arrange: holding({ [MOBILE]: holder }),
  });
  expect([game.waitingFor, game.log.some(({ rule }) => rule === 'STR-12')]).toEqual(['battle.plan', isNamed]);
});
