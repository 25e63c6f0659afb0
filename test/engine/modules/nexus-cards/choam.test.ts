import { describe, expect, test } from 'vitest';
import { from, type Position, plan, scenario, type Table } from '../../scenario.ts';
import { cardOf, expectHidden, expectWindow } from './holders.ts';

function table(more: Partial<Position>): Table {
  return scenario({ factions: ['choam', 'emperor', 'harkonnen'], modules: ['nexus-cards'], phase: 'revival', ...more });
}

describe('Betrayal', () => {
  const PLAY = 'nexus.choam-discards';
  const nexusCards = { harkonnen: 'choam' } as const;
  const sealed = (hands: Position['hands']): Table =>
    table({
      nexusCards,
      hands: { ...hands },
      phase: 'battle',
      forces: { choam: { 'red-chasm:7': 3 }, emperor: { 'red-chasm:7': 3 } },
    }).answer('choam', plan('frankos-aru', 1, { weapon: 'crysknife' }));

  test('NEX-45 CHOAM discards one card, and gets no spice even for a Worthless one', () => {
    const game = table({ nexusCards, hands: { choam: ['kulon', 'baliset'] } });
    expectHidden(game, 'harkonnen', {}, PLAY);
    game.play('harkonnen', PLAY);
    expect([game.hand('choam').length, game.state.treacheryDiscards.length, game.spice('choam')]).toEqual([1, 1, 10]);
  });

  test('NEX-46 a sealed card is not picked', () => {
    expect(
      sealed({ choam: ['crysknife', 'shield'] })
        .play('harkonnen', PLAY)
        .hand('choam'),
    ).toEqual(['crysknife']);
  });

  test('NEX-46 with nothing to pick the card is kept, and only its holder is told', () => {
    expect(table({ nexusCards }).refused('harkonnen', {}, PLAY).rule).toBe('NEX-46');
    const game = sealed({ choam: ['crysknife'] });
    const before = [game.view('choam'), game.story('choam')];
    expectHidden(game, 'harkonnen', {}, PLAY);
    game.play('harkonnen', PLAY);
    expect([cardOf(game, 'harkonnen'), game.hand('choam')]).toEqual(['choam', ['crysknife']]);
    expect([game.view('choam'), game.story('choam')]).toEqual(before);
    expect(game.story('harkonnen').at(-1)).toBe('CHOAM has no card that can be picked. You keep your Nexus card.');
  });
});

describe('Cunning', () => {
  const nexusCards = { choam: 'choam', harkonnen: 'ecaz' } as const;
  const dead: Partial<Position> = { nexusCards, forces: { emperor: { tanks: 3 } } };
  const deny = { faction: 'emperor', card: 'shield' };

  test('NEX-47 any card pays for an effect, once', () => {
    const game = table({ ...dead, hands: { choam: ['shield', 'snooper'] } }).play('choam', 'choam.la-la-la', deny);
    expect([game.hand('choam'), cardOf(game, 'choam')]).toEqual([['snooper'], undefined]);
    expect(game.answer('emperor', { forces: from('tanks', 1) }).spice('emperor')).toBe(8);
  });

  test("NEX-47 the effect's own card spends no Nexus card, and another Nexus card is no help", () => {
    const game = table({ ...dead, hands: { choam: ['shield', 'la-la-la'] } });
    game.play('choam', 'choam.la-la-la', { faction: 'emperor' });
    expect([game.hand('choam'), cardOf(game, 'choam')]).toEqual([['shield'], 'choam']);
    table({ ...dead, nexusCards: { choam: 'ecaz' }, hands: { choam: ['shield'] } }).refused(
      'choam',
      deny,
      'choam.la-la-la',
    );
  });

  test('NEX-47 NEX-10 Karama leaves the Treachery card in hand and the Nexus card spent', () => {
    const game = table({ ...dead, hands: { choam: ['shield'], emperor: ['karama'] }, windows: true }).passWindows();
    game.play('choam', 'choam.la-la-la', deny).react('emperor').passWindows();
    expect([game.hand('choam'), cardOf(game, 'choam')]).toEqual([['shield'], undefined]);
    expect(game.quote('emperor', { forces: from('tanks', 1) }).cost).toBe(0);
  });

  test('NEX-47 NEX-14 Kull Wahad can be had in a game whose deck lacks it, and CHOAM is asked with any card', () => {
    const karama = (more: Partial<Position>): Table =>
      table({
        factions: ['atreides', 'choam', 'harkonnen'],
        phase: 'bidding',
        hands: { choam: ['shield'], harkonnen: ['karama'] },
        windows: true,
        ...more,
      })
        .passWindows('atreides.auction-look')
        .react('harkonnen');
    const game = karama({ nexusCards });
    expectWindow(game, ['choam'], 'choam');
    game.react('choam').passWindows();
    expect([game.hand('choam'), game.hand('harkonnen')]).toEqual([[], ['karama']]);

    const other = karama({ nexusCards: { choam: 'ecaz' } });
    expect([other.waitingOn, other.quote('choam').confirm]).toEqual([['choam'], null]);
    expectHidden(other, 'choam');
    expect(karama({}).hand('harkonnen')).toEqual([]);
  });

  test('NEX-47 NEX-14 it buys Baliset against a declared move', () => {
    const game = table({
      nexusCards,
      factions: ['emperor', 'choam', 'harkonnen'],
      phase: 'shipment',
      hands: { choam: ['shield'] },
      forces: { choam: { 'carthag:11': 1 }, emperor: { 'imperial-basin:11': 3 } },
      windows: true,
    });
    game.passWindows().pass('emperor').passWindows().answer('emperor', { to: 'carthag:11' });
    expectWindow(game, ['choam'], 'choam');
    game.react('choam').passWindows();
    expect([game.forces('emperor', 'carthag'), game.hand('choam')]).toEqual([0, []]);
  });

  test('NEX-47 NEX-14 it buys the Jubba Cloak as the storm strikes', () => {
    const game = table({
      nexusCards,
      phase: 'storm',
      storm: 5,
      hands: { choam: ['shield'] },
      forces: { choam: { 'red-chasm:7': 3 } },
      windows: true,
    });
    for (const seat of game.passWindows().waitingOn) game.answer(seat, { dial: 1 });
    expectWindow(game.passWindows('storm-strikes'), ['choam'], 'choam');
    expect(game.react('choam').passWindows().forces('choam', 'red-chasm')).toBe(3);
  });

  test('NEX-47 NEX-14 it buys La La La against a request for free revival', () => {
    const asked = (more: Partial<Position>): Table =>
      table({ ...dead, hands: { choam: ['shield'] }, windows: true, ...more })
        .passWindows()
        .play('emperor', 'revival.forces', { forces: from('tanks', 1) });
    const game = asked({});
    expectWindow(game, ['choam'], 'choam');
    game.react('choam').passWindows();
    expect([game.hand('choam'), game.quote('emperor', { forces: from('tanks', 1) }).cost]).toEqual([[], 2]);

    const other = asked({ nexusCards: { choam: 'ecaz' } });
    expect([other.waitingOn, other.quote('choam').confirm]).toEqual([['choam'], null]);
    expectHidden(other, 'choam');
  });

  test('NEX-47 it buys Trip to Gamont in the Mentat Pause, and Kulon on a move', () => {
    const held: Partial<Position> = { nexusCards, hands: { choam: ['shield'] } };
    const mentat = table({ ...held, phase: 'mentat', forces: { emperor: { 'carthag:11': 2 } } });
    expect(mentat.play('choam', 'choam.trip-to-gamont').forces('emperor', 'carthag')).toBe(1);

    const move = table({ ...held, phase: 'shipment', storm: 5, forces: { choam: { 'false-wall-west:17': 2 } } });
    move.pass('choam').play('choam', 'choam.kulon');
    expect(move.options('choam', 'to')).toContain('habbanya-sietch:17');
  });
});

test('NEX-48 in Spice Collection the Secret Ally sells one Worthless card for 2 spice', () => {
  const SELL = 'nexus.sell-worthless';
  const held: Partial<Position> = {
    factions: ['emperor', 'harkonnen'],
    nexusCards: { emperor: 'choam' },
    hands: { emperor: ['kulon', 'baliset', 'shield'] },
  };
  expect(table(held).offers('emperor')).not.toContain(SELL);
  const game = table({ ...held, phase: 'collection' });
  game.refused('emperor', { card: 'shield' }, SELL);
  game.play('emperor', SELL, { card: 'kulon' });
  expect([game.hand('emperor'), game.spice('emperor')]).toEqual([['baliset', 'shield'], 12]);
  expect(game.offers('emperor')).not.toContain(SELL);
});
