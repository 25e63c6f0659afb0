import { describe, expect, test } from 'vitest';
import { from, type Position, scenario, type Table } from '../../scenario.ts';
import { cardOf, expectHidden, expectWindow } from './holders.ts';

function worm(more: Partial<Position>): Table {
  return scenario({
    factions: ['fremen', 'atreides', 'harkonnen', 'guild'],
    modules: ['nexus-cards'],
    phase: 'spice-blow',
    storm: 4,
    lastBlows: ['red-chasm:7'],
    spiceDeck: ['shai-hulud', 'old-gap:10'],
    windows: true,
    ...more,
  });
}

describe('Betrayal', () => {
  const nexusCards = { atreides: 'fremen', harkonnen: 'ecaz' } as const;
  const far = { from: 'false-wall-west', to: 'habbanya-sietch:17', forces: from('false-wall-west:17', 4) };

  test('NEX-22 NEX-14 the declared ride is stopped, and so is the next', () => {
    const spiceDeck = ['shai-hulud', 'shai-hulud', 'old-gap:10'];
    const game = worm({ nexusCards, spiceDeck, forces: { fremen: { 'red-chasm:7': 4 } } }).ready();
    game.answer('fremen', { to: 'carthag:11', forces: from('red-chasm:7', 2) });
    expectWindow(game, ['atreides', 'harkonnen'], 'atreides');
    game.react('atreides');
    expect([game.forces('fremen', 'red-chasm'), game.waitingFor]).toEqual([4, 'test.halt']);
    expect(cardOf(game, 'atreides')).toBeUndefined();
  });

  test('NEX-22 NEX-14 the move of two territories is lost for the phase, Hajr included, and chosen again', () => {
    const forces = { fremen: { 'false-wall-west:17': 4 } };
    const game = worm({ nexusCards, phase: 'shipment', forces, hands: { fremen: ['hajr'] } });
    game.passWindows().pass('fremen').passWindows().answer('fremen', far);
    expectWindow(game, ['atreides', 'harkonnen'], 'atreides');
    game.react('atreides');
    expect([game.waitingFor, game.forces('fremen', 'false-wall-west')]).toEqual(['shipment.move', 4]);
    game.refused('fremen', far);
    game.play('fremen', 'hajr');
    game.answer('fremen', { ...far, to: 'false-wall-west:16', forces: from('false-wall-west:17', 1) });
    expect(game.passWindows().waitingFor).toBe('shipment.move');
    game.refused('fremen', { ...far, forces: from('false-wall-west:17', 3) });
  });

  test('NEX-22 ornithopters are not touched', () => {
    const forces = { fremen: { 'false-wall-west:17': 4, 'carthag:11': 1 } };
    const game = worm({ nexusCards, phase: 'shipment', forces });
    game.passWindows().pass('fremen').passWindows().answer('fremen', far);
    expect(game.forces('fremen', 'habbanya-sietch')).toBe(4);
  });
});

describe('Cunning', () => {
  const forces = { fremen: { 'the-great-flat:15': 5, 'sietch-tabr:14': 2, 'south-mesa:4': 1 } };
  const held: Partial<Position> = { nexusCards: { fremen: 'fremen', atreides: 'ecaz' }, forces };

  test('NEX-23 NEX-14 after the Nexus, forces from one sand territory ride a worm that found nobody', () => {
    const game = worm(held);
    expectWindow(game, ['fremen'], 'fremen');
    expect(game.react('fremen').waitingFor).toBe('nexus.done');
    expect(game.ready().options('fremen', 'from')).toEqual(['the-great-flat']);
    const ride = { from: 'the-great-flat', forces: from('the-great-flat:15', 4) };
    expect(game.refused('fremen', { ...ride, to: 'south-mesa:4' }).rule).toBe('STO-9');
    game.answer('fremen', { ...ride, to: 'carthag:11' }).passWindows();
    expect([game.forces('fremen', 'carthag'), game.waitingFor]).toEqual([4, 'test.halt']);
  });

  test('NEX-12 Fremen with another card are asked too', () => {
    const game = worm({ ...held, nexusCards: { fremen: 'ecaz' } });
    expect([game.waitingOn, game.quote('fremen').confirm]).toEqual([['fremen'], null]);
    expectHidden(game, 'fremen');
  });

  test('NEX-23 one force of anyone in the territory allows no such ride', () => {
    const game = worm({
      ...held,
      factions: ['fremen', 'atreides', 'bene-gesserit'],
      forces: { ...forces, 'bene-gesserit': { 'red-chasm:7': 1 } },
    });
    expect(game.waitingFor).toBe('nexus.done');
  });

  test('NEX-24 an additional or summoned worm allows the ride, and an ignored one does not', () => {
    const second = worm({
      ...held,
      spiceDeck: ['shai-hulud', 'shai-hulud', 'old-gap:10'],
      forces: { ...forces, guild: { 'red-chasm:7': 1 } },
    });
    expect(second.react('fremen').ready().waitingFor).toBe('nexus.fremen-ride');
    expect(second.pass().waitingFor).toBe('test.halt');

    const called = worm({ ...held, rules: 'advanced', spiceDeck: ['old-gap:10'], hands: { fremen: ['karama'] } });
    called.passWindows('blow').react('fremen', { territory: 'funeral-plain' });
    expect(called.options('fremen', 'play')).toEqual(['nexus.hook-worm']);

    expect(worm({ ...held, turn: 1 }).waitingFor).toBe('test.halt');
  });
});

describe('Secret Ally', () => {
  const absent: Partial<Position> = {
    factions: ['emperor', 'harkonnen', 'guild', 'atreides'],
    nexusCards: { emperor: 'fremen', harkonnen: 'ecaz', atreides: 'richese' },
  };
  const FREE = 'nexus.free-revivals';
  const revival = (more: Partial<Position> = {}): Table =>
    worm({ ...absent, phase: 'revival', windows: false, forces: { emperor: { tanks: 9 } }, ...more });
  const revive = (game: Table, count: number): Table =>
    game.play('emperor', 'revival.forces', { forces: from('tanks', count) });

  test("NEX-25 NEX-14 the holder's forces survive the worm, but not the spice or the others", () => {
    const there = { 'red-chasm:7': 3 };
    const game = worm({ ...absent, boardSpice: there, forces: { emperor: there, harkonnen: there, guild: there } });
    expectWindow(game, ['emperor', 'harkonnen'], 'emperor');
    expect(game.react('emperor').waitingFor).toBe('nexus.done');
    expect([game.forces('emperor', 'red-chasm'), game.forces('harkonnen', 'tanks')]).toEqual([3, 3]);
    expect([game.state.spice['red-chasm:7'], game.ready().waitingFor]).toEqual([undefined, 'test.halt']);
  });

  test('NEX-25 the holder revives 3 forces free, even after saying that it was ready', () => {
    const game = revival().answer('emperor', { forces: {} });
    expectHidden(game, 'emperor', {}, FREE);
    game.play('emperor', FREE).answer('emperor');
    expect([game.forces('emperor', 'tanks'), game.spice('emperor')]).toEqual([6, 10]);
  });

  test('NEX-26 revivals already taken count, nothing is refunded and the limit holds', () => {
    const game = revive(revival(), 2).play('emperor', FREE);
    expect(game.options('emperor', 'forces', {}, 'revival.forces')).toEqual([1]);
    expect(revive(game, 1).spice('emperor')).toBe(8);
    expect(revive(revival(), 3).refused('emperor', {}, FREE).rule).toBe('NEX-26');
  });

  test('NEX-26 Recruits does not double the 3, and a higher rate stands', () => {
    const recruits: Partial<Position> = { modules: ['nexus-cards', 'ecaz-cards'], hands: { guild: ['recruits'] } };
    const game = revival(recruits).play('emperor', FREE).play('guild', 'recruits');
    expect(revive(game, 5).spice('emperor')).toBe(6);

    const higher = revival({ ...recruits, nexusCards: { atreides: 'fremen' }, forces: { atreides: { tanks: 9 } } });
    higher.play('atreides', FREE).play('guild', 'recruits').answer('atreides');
    expect([higher.forces('atreides', 'tanks'), higher.spice('atreides')]).toEqual([5, 10]);
  });

  test('NEX-26 CHO-22 La La La has the last word, and the card is not wasted under it', () => {
    const choam: Partial<Position> = {
      factions: ['emperor', 'harkonnen', 'atreides', 'choam'],
      hands: { choam: ['la-la-la'] },
    };
    const deny = (game: Table): Table => game.play('choam', 'choam.la-la-la', { faction: 'emperor' });
    expect(deny(revival(choam)).refused('emperor', {}, FREE).rule).toBe('REV-6');
    expect(revive(deny(revival(choam).play('emperor', FREE)), 1).spice('emperor')).toBe(8);
  });
});
