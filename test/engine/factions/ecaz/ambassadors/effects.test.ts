import { expect, test } from 'vitest';
import { from, type Position } from '../../../scenario.ts';
import { E, embassy, met, onMap, pile, readers, TO_CARTHAG } from './embassy.ts';

const H = 'harkonnen';
const FULL: Partial<Position> = { hands: { ecaz: ['kulon', 'baliset', 'shield', 'shield'] } };

test("ECA-14 Atreides: Ecaz alone is shown the entrant's hand", () => {
  const game = met('atreides', { hands: { harkonnen: ['stunner', 'lasgun'] } }).answer(E);
  expect(readers(game, 'Harkonnen holds Lasgun and Stunner.')).toEqual([E]);
});

test('ECA-14 Bene Gesserit: any effect of the pool, even that of the entrant, whose token stays', () => {
  const game = met('bene-gesserit', { factions: ['emperor', E] });
  expect(game.options(E, 'copy')).toEqual(['emperor', 'guild', 'richese', 'tleilaxu']);
  game.answer(E, { copy: 'emperor' });
  expect([game.spice(E), pile(game, 'pool')]).toEqual([15, ['emperor', 'guild', 'richese', 'tleilaxu']]);
});

test('ECA-14 CHOAM: 3 spice for each card discarded', () => {
  const game = met('choam', FULL).answer(E, { count: 3, cards: ['kulon', 'shield', 'shield#2'] });
  expect([game.spice(E), game.hand(E)]).toEqual([19, ['baliset']]);
});

test('ECA-14 Ixian: one card is discarded, and the top one is drawn unseen', () => {
  const game = met('ixians', { ...FULL, treacheryDeck: ['lasgun'] }).answer(E, { cards: ['kulon'] });
  expect([game.hand(E), game.state.treacheryDiscards]).toEqual([['baliset', 'lasgun', 'shield', 'shield'], ['kulon']]);
  expect(readers(game, 'Lasgun')).toEqual([E]);
});

test('ECA-14 ECA-18 Fremen: any distance, but not from or into the storm or into a full stronghold', () => {
  const forces = {
    ecaz: { 'red-chasm:7': 3, 'sietch-tabr:14': 2 },
    emperor: { 'arrakeen:10': 1 },
    atreides: { 'arrakeen:10': 1 },
  };
  const game = met('fremen', { storm: 14, forces });
  expect(game.options(E, 'from')).toEqual(['red-chasm']);
  expect(['arrakeen:10', 'sietch-tabr:14'].map((to) => game.refused(E, { to }).rule)).toEqual(['MOV-5', 'STO-9']);
  game.answer(E, { to: 'habbanya-sietch:17', forces: from('red-chasm:7', 2) }).pass(H);
  expect([game.forces(E, 'habbanya-sietch'), game.waitingFor, game.waitingOn]).toEqual([2, 'shipment.ship', [E]]);
  expect([game.pass(E).waitingFor, game.waitingOn]).toEqual(['shipment.move', [E]]);
});

test("ECA-14 ECA-18 Guild: up to 4 reserves land free, and the user's own shipment remains", () => {
  const game = met('guild', { storm: 14, forces: { emperor: { 'carthag:11': 1 } } });
  game.refused(E, { to: 'red-chasm:7', forces: from('reserves', 5) });
  expect(['carthag:11', 'sietch-tabr:14'].map((to) => game.refused(E, { to }).rule)).toEqual(['SHP-4', 'STO-9']);
  game.answer(E, { to: 'red-chasm:7', forces: from('reserves', 4) }).pass(H);
  expect([game.forces(E, 'red-chasm'), game.spice(E), game.waitingFor, game.waitingOn]).toEqual([
    4,
    10,
    'shipment.ship',
    [E],
  ]);
});

test('ECA-14 ECA-19 Harkonnen: the user and the entrant alone learn which traitor card was seen', () => {
  const game = met(H, { factions: ['emperor', E, 'guild'], traitors: { emperor: ['staban-tuek'] } }).answer(E);
  expect(readers(game, 'Staban Tuek')).toEqual(['emperor', E]);
});

test('ECA-19 against the Tleilaxu it shows an unrevealed Face Dancer', () => {
  for (const seed of ['a', 'b', 'c']) {
    const game = met(H, {
      seed,
      factions: ['tleilaxu', E, 'emperor'],
      traitors: { tleilaxu: ['caid', 'burseg', 'bashar'] },
      arrange: (table) => table.faction('tleilaxu').shownTraitors.push('caid', 'bashar'),
    });
    expect(readers(game.answer(E), 'Burseg')).toEqual(['tleilaxu', E]);
  }
});

test('ECA-14 ECA-19 Richese: 3 spice to the bank buy one card, with no income or extra card', () => {
  const game = met('richese', { factions: ['atreides', E, 'emperor', H], allies: [[E, H]], treacheryDeck: ['lasgun'] });
  game.answer(E, { user: H }).answer(H);
  expect([game.hand(H), game.spice(H), game.spice('emperor')]).toEqual([['lasgun'], 7, 10]);
  expect(readers(game, 'Lasgun')).toEqual([H]);
});

test('ECA-14 ECA-20 Tleilaxu: any dead leader or up to 4 forces, and the Tleilaxu get nothing', () => {
  const position: Partial<Position> = {
    factions: [H, E, 'tleilaxu'],
    forces: { ecaz: { tanks: 6 } },
    dead: ['sanya-ecaz', 'sanya-ecaz'],
  };
  const game = met('tleilaxu', position);
  game.refused(E, { revive: 'forces', forces: from('tanks', 5) });
  game.answer(E, { revive: 'forces' });
  expect([game.forces(E, 'tanks'), game.spice(E), game.spice('tleilaxu')]).toEqual([2, 10, 10]);
  expect(met('tleilaxu', position).answer(E, { revive: 'sanya-ecaz' }).isAlive('sanya-ecaz')).toBe(true);
});

test('ECA-20 REV-2 only one Sardaukar comes back', () => {
  const game = met('tleilaxu', {
    rules: 'advanced',
    allies: [[E, 'emperor']],
    forces: { emperor: { tanks: { ordinary: 4, sardaukar: 2 } } },
  }).answer(E, { user: 'emperor' });
  game.refused('emperor', { forces: from('tanks', { sardaukar: 2 }) });
  expect(game.answer('emperor').troops('emperor', 'tanks')).toEqual({ ordinary: 1, sardaukar: 1 });
});

test("ECA-20 TLE-30 the Tleilaxu's ban has ended with Revival, so the Ambassador revives", () => {
  const game = embassy(
    { placed: { carthag: 'tleilaxu' } },
    {
      rules: 'advanced',
      factions: [H, E, 'tleilaxu'],
      phase: 'revival',
      through: 'shipment',
      forces: { ecaz: { tanks: 4 } },
      hands: { tleilaxu: ['karama'] },
    },
  );
  game.play('tleilaxu', 'tleilaxu.special', { target: E }).ready().pass(E).answer(H, TO_CARTHAG);
  expect(game.answer(E).forces(E, 'tanks')).toBe(0);
});

test('ECA-21 an effect whose price cannot be met cannot be chosen, directly or by copy', () => {
  expect(met('ixians').waitingFor).toBe('shipment.move');
  expect(met('richese', FULL).waitingFor).toBe('shipment.move');
  expect(met(E, { dead: ['duke-vidal'], allies: [[H, 'emperor']] }).waitingFor).toBe('shipment.move');
  expect(met('richese', { spice: { ecaz: 2 } }).refused(E).rule).toBe('ECA-21');
  expect(met('bene-gesserit', FULL).refused(E, { copy: 'richese' }).rule).toBe('ECA-21');
});

test('ECA-21 any other may be triggered for no gain', () => {
  const wasted = [
    met('choam').answer(E),
    met('fremen').answer(E),
    met('tleilaxu').answer(E),
    met(H, { factions: ['emperor', E] }).answer(E),
    met('guild').answer(E, { waste: ['yes'] }),
  ];
  for (const game of wasted) {
    expect([onMap(game), pile(game, 'used').length, game.spice(E), game.forces(E, 'reserves')]).toEqual([
      {},
      1,
      10,
      20,
    ]);
  }
});

test('ECA-17 an accepted alliance holds at once, and a refused one gives nobody the Duke', () => {
  const proposed = () => met(E).answer(E, { option: 'alliance' });
  const allies = proposed().answer(H);
  expect([allies.view().factions[0].ally, allies.waitingFor]).toEqual([E, 'ecaz.lend-duke']);
  const refused = proposed().pass(H);
  expect([refused.view().factions[0].ally, refused.waitingFor]).toEqual([null, 'shipment.move']);
  expect(refused.state.leaders.find(({ id }) => id === 'duke-vidal')?.holder).toBeNull();
  expect(pile(refused, 'supply')).toContain(E);
});

test('ECA-17 ALL-3 no alliance is proposed if either has an ally, or in a game of two', () => {
  const tables: Partial<Position>[] = [
    { allies: [[H, 'emperor']] },
    { allies: [[E, 'emperor']] },
    { factions: [H, E] },
  ];
  for (const position of tables) expect(met(E, position).options(E, 'option')).toEqual(['duke']);
});
