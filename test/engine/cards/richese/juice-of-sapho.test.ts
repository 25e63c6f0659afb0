import { expect, test } from 'vitest';
import type { FactionId } from '../../../../shared/factions.ts';
import { duel, outcome, seal } from '../../phases/duel.ts';
import { from, type Position, plan, scenario, type Table } from '../../scenario.ts';
import { question } from '../tables.ts';

const SAPHO = 'juice-of-sapho';
const ORDER = 'sapho.order';
const FIRST = { place: 'shipment:first' };
const LAST = { place: 'shipment:last' };

const shipment = (holder: FactionId, more: Partial<Position> = {}) =>
  scenario({
    factions: ['emperor', 'guild', 'harkonnen', 'richese'],
    phase: 'shipment',
    hands: { [holder]: [SAPHO] },
    ...more,
  });

/** Plays out the phase, with the Guild always waiting or always going at once, and lists who was asked to ship. */
function shippers(game: Table, guild: 'waits' | 'hurries' = 'waits') {
  const asked: string[] = [];
  while (game.passWindows().waitingFor !== 'test.halt') {
    if (game.waitingFor === 'shipment.ship') asked.push(...game.waitingOn);
    if (game.waitingFor === 'guild.when' && guild === 'hurries') game.answer('guild');
    else game.pass();
  }
  return asked.join(' ');
}

test('RCC-6 played as the phase begins, it makes its user first to ship and move', () => {
  const game = shipment('harkonnen', { windows: true }).react('harkonnen', FIRST);
  expect([shippers(game), game.state.treacheryDiscards]).toEqual(['harkonnen emperor guild richese', [SAPHO]]);
});

test('RCC-7 "first" is still open while the first faction thinks, and closed once it has acted', () => {
  expect(shippers(shipment('richese').play('richese', ORDER, FIRST))).toBe('richese emperor guild harkonnen');
  const shipped = shipment('richese').answer('emperor', { to: 'carthag:11', forces: from('reserves', 1) });
  expect(shipped.options('richese', 'place', {}, ORDER)).toEqual([LAST.place]);
});

test('RCC-7 "last" is open until its user has acted, even when its turn has come', () => {
  const game = () => shipment('guild').pass('emperor');
  expect(shippers(game().play('guild', ORDER, LAST))).toBe('harkonnen richese guild');
  const shipped = game().answer('guild', { to: 'carthag:11', forces: from('reserves', 1) });
  expect(shipped.offers('guild')).not.toContain(ORDER);
});

test("RCC-7 going last leaves another's turn alone, and the storm order too", () => {
  const game = shipment('guild');
  const open = game.decisionOf('emperor');
  expect(game.play('guild', ORDER, LAST).decisionOf('emperor')).toBe(open);
  expect(shippers(game)).toBe('emperor harkonnen richese guild');
  expect(game.view().stormOrder).toEqual(['emperor', 'guild', 'harkonnen', 'richese']);
});

test('RCC-6 GUI-9 last is after the Guild, however long that waits', () => {
  const game = shipment('emperor', { rules: 'advanced' }).play('emperor', ORDER, LAST);
  expect(shippers(game)).toBe('harkonnen richese guild emperor');
});

test('RCC-6 GUI-9 first is before the Guild, whether it is choosing or has chosen to go early', () => {
  const game = () => shipment('richese', { rules: 'advanced' });
  const order = 'richese guild emperor harkonnen';
  expect(shippers(game().play('richese', ORDER, FIRST), 'hurries')).toBe(order);
  expect(shippers(game().answer('guild').play('richese', ORDER, FIRST), 'hurries')).toBe(order);
});

test('RCC-6 RCC-11 of two claims to the last place, the later holds', () => {
  const game = shipment('emperor', { windows: true, hands: { emperor: [SAPHO], guild: ['semuta-drug'] } });
  game.passWindows().play('emperor', ORDER, LAST).react('guild').passWindows().play('guild', ORDER, LAST);
  expect(shippers(game)).toBe('harkonnen richese emperor guild');
});

test('RCC-6 TRE-17 a promise about a shipment still binds a faction that puts off its turn', () => {
  const game = shipment('emperor', { hands: { emperor: [SAPHO], guild: ['truthtrance'] } });
  game
    .play('guild', 'truthtrance')
    .answer('guild', question('emperor', [{ subject: 'shipment', value: 'carthag', count: 1 }]));
  game
    .answer('emperor', { answer: 'yes' })
    .play('emperor', ORDER, LAST)
    .pass('guild')
    .pass('harkonnen')
    .pass('richese');
  expect(game.refused('emperor', { pass: true }).rule).toBe('TRE-17');
});

test('RCC-7 it makes its user first to choose its battles', () => {
  const game = scenario({
    factions: ['emperor', 'guild', 'harkonnen', 'richese'],
    phase: 'battle',
    windows: true,
    hands: { richese: [SAPHO] },
    forces: {
      emperor: { 'red-chasm:7': 1 },
      guild: { 'red-chasm:7': 1 },
      harkonnen: { 'carthag:11': 1 },
      richese: { 'carthag:11': 1 },
    },
  }).react('richese', { place: 'battles:first' });
  expect(game.view().battle).toMatchObject({ territory: 'carthag', aggressor: { faction: 'harkonnen' } });
});

const battle = (more: Partial<Position> = {}) =>
  duel({ factions: ['emperor', 'guild', 'richese'], hands: { guild: [SAPHO] }, windows: true, ...more }).passWindows();

/** Caid and Master Bewt are equally strong, and the Emperor dials 2. */
const revealed = (game: Table, dial: number) =>
  seal(game, plan('caid', 2), plan('master-bewt', dial)).passWindows().pass().passWindows('battle-tied');

test('RCC-6 the defender that plays it before the plans wins a tie', () => {
  const game = battle().play('guild', 'sapho.aggressor').passWindows();
  expect(game.view().notes.map(({ topic }) => topic)).toContain('sapho');
  expect(outcome(revealed(game, 2))?.winner).toBe('guild');
});

test('RCC-7 BAT-24 a tie gives a last chance after the traitor calls, with no result shown yet', () => {
  const game = revealed(battle(), 2);
  expect([game.waitingOn, game.view().battle?.outcome, game.view().battle?.defender.total]).toEqual([
    ['guild'],
    null,
    null,
  ]);
  expect(outcome(game.react('guild'))?.winner).toBe('guild');
  expect(outcome(revealed(battle(), 2).pass())?.winner).toBe('emperor');
});

test('RCC-7 it wins nothing but a tie, so no other result waits for it', () => {
  const game = revealed(battle(), 1);
  expect([outcome(game)?.winner, game.hand('guild')]).toEqual(['emperor', [SAPHO]]);
  expect(outcome(revealed(battle().play('guild', 'sapho.aggressor').passWindows(), 1))?.winner).toBe('emperor');
});

test('RCC-6 only a side that would lose a tie is offered it', () => {
  for (const seat of ['emperor', 'richese'] as const) {
    expect(battle({ hands: { [seat]: [SAPHO] } }).offers(seat)).not.toContain('sapho.aggressor');
  }
});
