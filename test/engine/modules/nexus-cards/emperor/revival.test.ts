import { expect, test } from 'vitest';
import { createBot } from '../../../../../engine/bots/index.ts';
import { seatAccess } from '../../../../../engine/index.ts';
import type { Troops } from '../../../../../shared/forces.ts';
import { notes } from '../../../factions/richese/auctions/market.ts';
import { from, type Position, type Table } from '../../../scenario.ts';
import { cardOf, expectNoLeak, F, G, H, REVIVAL, seenBy, tanks } from './tables.ts';

const T = 'tleilaxu';
const mix = (troops: number | Troops) => ({ forces: from('tanks', troops) });
const WITH_FEDAYKIN = mix({ ordinary: 2, fedaykin: 1 });
const dead = (troops: number | Troops, more: Partial<Position> = {}) =>
  tanks({ forces: { fremen: { tanks: troops } }, ...more });
const reasons = (game: Table, seat) => notes(game, seat).filter((text) => text.includes('unavailable'));

test('NXE-EX1 NXE-3 NXE-6 the card returns 3 with one Fedaykin, and free revival 3 more without one', () => {
  const game = tanks().play(F, REVIVAL, WITH_FEDAYKIN);
  game.refused(F, WITH_FEDAYKIN);
  game.answer(F, mix(3));
  expect([game.forces(F, 'reserves'), game.spice(F)]).toEqual([10, 2]);
  expect(game.troops(F, 'tanks')).toEqual({ ordinary: 1, fedaykin: 1 });
});

test('NXE-1 NXE-2 in Basic it revives exactly 3 with no spice, and no leader', () => {
  const game = dead(5, { rules: 'basic', spice: { fremen: 0 }, dead: ['stilgar'] }).play(F, REVIVAL);
  expect([game.forces(F, 'tanks'), game.spice(F), game.isAlive('stilgar')]).toEqual([2, 0, false]);
});

test('NXE-1 it needs the card, the Revival phase, and a game without the Emperor', () => {
  const lacks: Partial<Position>[] = [
    { nexusCards: { fremen: 'choam' } },
    { phase: 'shipment' },
    { factions: [F, G, 'emperor'] },
  ];
  for (const more of lacks) tanks(more).refused(F, WITH_FEDAYKIN, REVIVAL);
  const own = { factions: ['emperor', G], nexusCards: { emperor: 'emperor' }, forces: { emperor: { tanks: 5 } } };
  tanks(own).refused('emperor', {}, REVIVAL);
});

test('NXE-3 NXE-4 it may follow a full ordinary revival and the ready signal, until the phase ends', () => {
  const game = tanks().answer(F, mix(3));
  expect([game.waitingOn, cardOf(game, F)]).toEqual([[G, H], 'emperor']);
  expect(game.play(F, REVIVAL, WITH_FEDAYKIN).forces(F, 'tanks')).toBe(2);
  const over = tanks().ready();
  over.refused(F, WITH_FEDAYKIN, REVIVAL);
  expect(cardOf(over, F)).toBe('emperor');
});

test('NXE-5 the mix is asked only when there is a choice, and must total 3', () => {
  for (const troops of [7, { ordinary: 2, fedaykin: 3 }]) expect(dead(troops).quote(F, {}, REVIVAL).fields).toEqual([]);
  const game = tanks();
  for (const troops of [2, 4, { ordinary: 1, fedaykin: 1 }, { ordinary: 1, fedaykin: 2 }])
    game.refused(F, mix(troops), REVIVAL);
  expect(game.play(F, REVIVAL, mix(3)).troops(F, 'tanks')).toEqual({ ordinary: 3, fedaykin: 2 });
});

test('NXE-5 three Cyborgs are three forces', () => {
  const game = tanks({
    factions: ['ixians', G],
    nexusCards: { ixians: 'emperor' },
    forces: { ixians: { tanks: { cyborg: 4, suboid: 1 } } },
  });
  expect(game.play('ixians', REVIVAL, mix({ cyborg: 3 })).troops('ixians', 'tanks')).toEqual({ cyborg: 1, suboid: 1 });
});

test('NXE-6 the Fedaykin cap is shared with ordinary revival and Ghola, in either order', () => {
  const fedaykin = mix({ fedaykin: 1 });
  const ghola = { revive: 'forces', ...fedaykin };
  const armed = () => tanks({ hands: { fremen: ['tleilaxu-ghola'] } });
  for (const game of [armed().answer(F, fedaykin), armed().play(F, 'tleilaxu-ghola', ghola)]) {
    game.refused(F, WITH_FEDAYKIN, REVIVAL);
    expect(game.play(F, REVIVAL).troops(F, 'tanks')).toEqual({ ordinary: 3, fedaykin: 1 });
  }
  armed().play(F, REVIVAL, WITH_FEDAYKIN).refused(F, ghola, 'tleilaxu-ghola');
});

test('NXE-EX2 NXE-7 with 2 eligible it is unavailable, and only the holder is shown why', () => {
  const game = dead({ ordinary: 1, fedaykin: 3 });
  expect([game.refused(F, {}, REVIVAL).rule, cardOf(game, F)]).toEqual(['NXE-7', 'emperor']);
  expect([F, G, H, null].map((seat) => reasons(game, seat))).toEqual([
    [expect.stringContaining('needs 3 eligible forces in the Tanks, and you have 2')],
    [],
    [],
    [],
  ]);
  expect(dead({ ordinary: 2, fedaykin: 3 }).play(F, REVIVAL).troops(F, 'tanks')).toEqual({ fedaykin: 2 });
});

test("NXE-8 the free revivals of the Fremen's ally do not block it", () => {
  const game = tanks({
    allies: [[F, G]],
    nexusCards: { harkonnen: 'emperor' },
    forces: { guild: { tanks: 3 }, harkonnen: { tanks: 3 } },
  });
  game.answer(F).answer(G, mix(3)).play(H, REVIVAL);
  expect([game.forces(G, 'tanks'), game.spice(G), game.forces(H, 'tanks')]).toEqual([0, 10, 0]);
});

test('NXE-9 it happens once, is announced, and leaves the open question as it was', () => {
  const game = tanks({ windows: true, hands: { guild: ['karama'] } });
  const pauses = structuredClone(game.state.pauses);
  game.play(F, REVIVAL, mix(3)).refused(F, mix(3), REVIVAL);
  expect([game.state.pauses, cardOf(game, F), game.forces(F, 'tanks')]).toEqual([pauses, undefined, 5]);
  expect(game.story().slice(-2)).toEqual([
    'Fremen plays the Emperor Nexus card for Secret Ally.',
    'Fremen revives 3 forces.',
  ]);
});

test.each([2, 5])('NXE-9 with %i dead, nobody else can tell the card from another', (count) => {
  const other = dead(count, { nexusCards: { fremen: 'ecaz', guild: 'choam' } });
  expect(seenBy(dead(count), G, H, null)).toEqual(seenBy(other, G, H, null));
  expectNoLeak(dead(count), [[F, {}], [G, {}], count > 2 ? [F, {}, REVIVAL] : [H, {}]]);
});

test('NXE-10 the Tleilaxu special Karama blocks it, and the card is kept', () => {
  const game = tanks({ factions: [F, G, T], hands: { tleilaxu: ['karama'] } }).play(T, 'tleilaxu.special', {
    target: F,
  });
  expect([game.refused(F, mix(3), REVIVAL).rule, cardOf(game, F)]).toEqual(['NXE-10', 'emperor']);
  expect(reasons(game, F)).toEqual([expect.stringContaining('The Tleilaxu have stopped')]);
});

test('NXE-10 La La La does not block it, and Recruits does not double it', () => {
  const sung = dead(8, { factions: [F, G, 'choam'], hands: { choam: ['la-la-la'] } });
  sung.play('choam', 'choam.la-la-la', { faction: F });
  const recruited = dead(8, { modules: ['nexus-cards', 'ecaz-cards'], hands: { guild: ['recruits'] } });
  recruited.play(G, 'recruits');
  expect([sung, recruited].map((game) => game.play(F, REVIVAL).forces(F, 'tanks'))).toEqual([5, 5]);
});

test('NXE-11 it pays the Tleilaxu and the Axlotl Tanks as a free revival does, once', () => {
  const played = () => dead(8, { factions: [F, G, T], modules: ['nexus-cards', 'tech-tokens'] }).play(F, REVIVAL);
  expect(played().spice(T)).toBe(11);
  expect([0, 3].map((count) => played().answer(F, mix(count)).ready().spice(T))).toEqual([12, 12]);
});

test('NXE-12 with Homeworlds the forces go to the native world', () => {
  const game = tanks({
    modules: ['nexus-cards', 'homeworlds'],
    nexusCards: { harkonnen: 'emperor' },
    forces: { harkonnen: { tanks: 5 } },
  });
  expect(game.play(H, REVIVAL).forces(H, 'giedi-prime')).toBe(18);
});

test('NXE-12 a Fedaykin may use high Southern Hemisphere', () => {
  const game = tanks({ modules: ['nexus-cards', 'homeworlds'] }).play(F, REVIVAL, WITH_FEDAYKIN);
  expect(game.waitingFor).toBe('southern-hemisphere.muster');
  expect(game.answer(F, { to: 'sietch-tabr:14' }).troops(F, 'sietch-tabr')).toEqual({ ordinary: 7, fedaykin: 2 });
});

test.each([
  [T, { ordinary: 3 }],
  ['ixians', { cyborg: 3 }],
] as const)('NXE-12 the high Homeworld of %s adds nothing', (seat, troops) => {
  const game = tanks({
    factions: [seat, G],
    modules: ['nexus-cards', 'homeworlds'],
    nexusCards: { [seat]: 'emperor' },
    forces: { [seat]: { tanks: troops } },
  }).play(seat, REVIVAL);
  expect([game.waitingFor, game.forces(seat, 'reserves')]).toEqual(['revival.ready', 20]);
});

test('NXE-2 the easy bot revives with it', () => {
  expect(createBot('easy', 'revival').act(seatAccess(tanks().state, F))?.decision).toBe(REVIVAL);
});
