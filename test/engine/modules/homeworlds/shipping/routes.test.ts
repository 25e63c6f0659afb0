import { describe, expect, it } from 'vitest';
import { courtship } from '../../../../../engine/factions/ecaz/ambassadors/courtship.ts';
import { courtingRefusal } from '../../../../../engine/factions/moritani/terror/enemy-of-my-enemy.ts';
import { noField } from '../../../../../engine/factions/richese/no-field/state.ts';
import { gameOf } from '../../../../../engine/games.ts';
import { Form } from '../../../../../engine/kernel/form.ts';
import { populationOf } from '../../../../../engine/modules/homeworlds/population.ts';
import { tech } from '../../../../../engine/modules/tech-tokens.ts';
import { passUntil } from '../../../play-on.ts';
import { from, type Position, scenario } from '../../../scenario.ts';

function table(position: Partial<Position> = {}) {
  return scenario({
    factions: ['harkonnen', 'atreides', 'guild'],
    modules: ['homeworlds'],
    phase: 'shipment',
    ...position,
  });
}

const RAID = { route: 'world', to: 'caladan', forces: from('giedi-prime', 5) };

describe('shipping with Homeworlds', () => {
  it('HOM-1 HOM-13 reserves leave the own world for Arrakis at the usual price', () => {
    const game = table().answer('harkonnen', { to: 'the-great-flat:15', forces: from('giedi-prime', 3) });
    expect([game.forces('harkonnen', 'giedi-prime'), game.spice('harkonnen')]).toEqual([17, 4]);
  });

  it('HOM-1 a world takes any number of factions, and no move leaves it', () => {
    const game = table({
      factions: ['harkonnen', 'atreides', 'emperor', 'fremen'],
      forces: { emperor: { caladan: 1 }, fremen: { caladan: 1 } },
    }).answer('harkonnen', RAID);
    expect(game.forces('harkonnen', 'caladan')).toBe(5);
    expect([game.waitingFor, game.waitingOn]).toEqual(['shipment.ship', ['atreides']]);
  });

  it('HOM-2 HOM-13 HOM-16 visitors cost 1 each, paid to the Guild, and are no reserves', () => {
    const game = table();
    expect(game.options('harkonnen', 'to', { route: 'world' })).toEqual(['caladan', 'junction']);
    game.answer('harkonnen', RAID);
    expect([game.spice('harkonnen'), game.spice('guild')]).toEqual([5, 15]);
    expect([game.forces('harkonnen', 'reserves'), game.forces('atreides', 'reserves')]).toEqual([15, 20]);
    expect(game.view().forces).toContainEqual({ faction: 'harkonnen', place: 'caladan', kind: 'ordinary', count: 5 });
  });

  it('HOM-EX1 low Junction gets 3 of 5, and the Guild pays 3 for the same trip', () => {
    const game = table({ forces: { guild: { 'tueks-sietch:5': 16 } } }).answer('harkonnen', RAID);
    expect([game.spice('harkonnen'), game.spice('guild')]).toEqual([5, 13]);
    const own = table({ factions: ['guild', 'atreides'] }).answer('guild', { ...RAID, forces: from('junction', 5) });
    expect(own.spice('guild')).toBe(7);
  });

  it('HOM-13 HOM-15 Fremen pay to reach a world, to go on, and to land on Arrakis from it', () => {
    const start = () => table({ factions: ['fremen', 'atreides', 'emperor'], forces: { fremen: { caladan: 4 } } });
    const visitors = { from: 'caladan', forces: from('caladan', 3) };
    expect(
      start()
        .answer('fremen', { ...RAID, forces: from('southern-hemisphere', 2) })
        .spice('fremen'),
    ).toBe(8);
    expect(start().options('fremen', 'to', { route: 'visitors-world' })).toEqual(['kaitain']);
    const onward = start().answer('fremen', { ...visitors, route: 'visitors-world' });
    expect([onward.spice('fremen'), onward.forces('fremen', 'kaitain')]).toEqual([7, 3]);
    const down = start().answer('fremen', { ...visitors, route: 'visitors', to: 'the-great-flat:15' });
    expect([down.spice('fremen'), down.forces('fremen', 'the-great-flat')]).toEqual([4, 3]);
    expect(down.story()).toContain('Fremen ships 3 forces from Caladan to The Great Flat.');
  });

  it('HOM-13 the Guild ships from Arrakis to any world, and its visitors home, at half of 1 each', () => {
    const start = () =>
      table({ factions: ['guild', 'atreides'], forces: { guild: { 'tueks-sietch:5': 5, caladan: 3 } } });
    const out = start().answer('guild', { route: 'cross-world', forces: from('tueks-sietch:5', 5) });
    expect([out.spice('guild'), out.forces('guild', 'caladan')]).toEqual([7, 8]);
    const home = start().answer('guild', { route: 'visitors-return', forces: from('caladan', 3) });
    expect([home.spice('guild'), home.forces('guild', 'junction')]).toEqual([8, 15]);
  });

  it("HOM-16: the Guild's ally pays half and gains no route off Arrakis", () => {
    const game = table({ allies: [['harkonnen', 'guild']], forces: { harkonnen: { 'carthag:11': 3, caladan: 1 } } });
    expect(game.options('harkonnen', 'route')).toEqual(['reserves', 'cross', 'world', 'visitors']);
    expect(game.answer('harkonnen', RAID).spice('harkonnen')).toBe(7);
  });

  it('HOM-16 Karama halves the fee, and sends it to the bank', () => {
    const game = table({ hands: { harkonnen: ['karama'] } }).answer('harkonnen', { ...RAID, backing: 'karama' });
    expect([game.spice('harkonnen'), game.spice('guild')]).toEqual([7, 10]);
  });

  it("HOM-14 HOM-17: nobody ships to an ally's world, nor joins its visitors, Ecaz included", () => {
    const game = table({
      factions: ['ecaz', 'atreides', 'emperor', 'harkonnen'],
      allies: [['ecaz', 'atreides']],
      forces: { atreides: { kaitain: 1 } },
    });
    const raid = { route: 'world', forces: from('planet-ecaz', 1) };
    expect(game.refused('ecaz', { ...raid, to: 'caladan' }).rule).toBe('HOM-14');
    expect(game.refused('ecaz', { ...raid, to: 'kaitain' }).rule).toBe('HOM-17');
  });

  it('HOM-17 allies that are already together on a world stay', () => {
    const game = table({
      factions: ['harkonnen', 'emperor', 'atreides'],
      allies: [['harkonnen', 'emperor']],
      forces: { harkonnen: { caladan: 2 }, emperor: { caladan: 3 } },
    })
      .pass()
      .pass()
      .pass();
    expect(game.waitingFor).toBe('test.halt');
    expect([game.forces('harkonnen', 'caladan'), game.forces('emperor', 'caladan')]).toEqual([2, 3]);
  });

  it('HOM-18 a raid sets off Heighliners, and no spiritual advisor follows it', () => {
    const game = table({
      factions: ['harkonnen', 'atreides', 'bene-gesserit'],
      modules: ['homeworlds', 'tech-tokens'],
      arrange: (start) => {
        tech(start).owners.heighliners = 'atreides';
      },
    }).answer('harkonnen', RAID);
    expect(game.waitingOn).toEqual(['atreides']);
    expect(game.pass().pass().spice('atreides')).toBe(11);
  });

  it('HOM-18 advisors that leave Arrakis for a world are fighters there', () => {
    const game = table({
      factions: ['bene-gesserit', 'atreides', 'guild'],
      rules: 'advanced',
      forces: { atreides: { 'arrakeen:10': 2 }, 'bene-gesserit': { 'arrakeen:10': { advisor: 2 } } },
    });
    game.play('guild', 'junction.offer', { faction: 'bene-gesserit', price: 'full' });
    passUntil(game, 'shipment.ship');
    game.answer('bene-gesserit', {
      route: 'junction-cross-world',
      to: 'caladan',
      forces: from('arrakeen:10', { advisor: 2 }),
    });
    expect(game.troops('bene-gesserit', 'caladan')).toEqual({ ordinary: 2 });
  });
});

describe('alliances with Homeworlds', () => {
  const nexus = (position: Partial<Position>) =>
    table({
      phase: 'spice-blow',
      spiceDeck: ['shai-hulud', 'red-chasm:7'],
      lastBlows: ['hagga-basin:13'],
      ...position,
    });

  it('HOM-14 at a Nexus neither the visitor nor the native may propose to the other', () => {
    const game = nexus({ forces: { harkonnen: { caladan: 1 } } });
    expect(game.refused('harkonnen', { faction: 'atreides' }, 'nexus.propose').rule).toBe('HOM-14');
    expect(game.options('atreides', 'faction', {}, 'nexus.propose')).toEqual(['guild']);
  });

  it('HOM-14 an Occupier with no forces left there loses the status by allying with the native', () => {
    const game = nexus({ forces: { atreides: { 'arrakeen:10': 20 } }, occupiers: { caladan: 'harkonnen' } });
    game.play('harkonnen', 'nexus.propose', { faction: 'atreides' }).play('atreides', 'nexus.accept');
    expect(game.state.slices.occupation?.occupiers).toEqual({});
  });

  it('HOM-14 the Ecaz Ambassador and Enemy of My Enemy are bound too', () => {
    const { state } = table({
      factions: ['harkonnen', 'ecaz', 'moritani'],
      forces: { harkonnen: { 'planet-ecaz': 1 }, moritani: { 'giedi-prime': 1 } },
    });
    const game = gameOf(state);
    expect(courtingRefusal(game, 'harkonnen')?.rule).toBe('HOM-14');
    const form = new Form({ option: 'alliance' }, 'ECA-17', false);
    courtship.form(form, game, { user: 'ecaz', entrant: 'harkonnen', place: 'arrakeen' });
    expect(form.quote.refusal?.rule).toBe('HOM-14');
  });
});

describe("the Emperor's two worlds", () => {
  const start = (position: Partial<Position> = {}) =>
    table({ factions: ['emperor', 'atreides'], rules: 'advanced', ...position });

  it('HOM-7 Sardaukar start on Salusa Secundus, and one shipment draws on both worlds', () => {
    const forces = { ...from('kaitain', 2), ...from('salusa-secundus', { sardaukar: 2 }) };
    const game = start().answer('emperor', { route: 'world', forces });
    expect(game.troops('emperor', 'caladan')).toEqual({ ordinary: 2, sardaukar: 2 });
    expect([game.forces('emperor', 'kaitain'), game.forces('emperor', 'salusa-secundus')]).toEqual([13, 3]);
  });

  it('HOM-7 shifting forces spends the move, and only Sardaukar people Salusa', () => {
    const game = start()
      .pass()
      .play('emperor', 'emperor.shift', { from: 'kaitain', forces: from('kaitain', 4) });
    expect(game.troops('emperor', 'salusa-secundus')).toEqual({ ordinary: 4, sardaukar: 5 });
    expect(populationOf(gameOf(game.state), 'salusa-secundus')).toBe(5);
    expect(game.waitingOn).toEqual(['atreides']);
  });

  it('HOM-7 a second shift needs Hajr, and Basic has none', () => {
    const game = start({ hands: { emperor: ['hajr'] } }).pass();
    game.play('emperor', 'emperor.shift', { from: 'kaitain', forces: from('kaitain', 1) });
    expect(game.offers('emperor')).not.toContain('emperor.shift');
    expect(game.play('emperor', 'hajr').offers('emperor')).toContain('emperor.shift');
    expect(
      start({ rules: 'basic', forces: { emperor: { 'carthag:11': 1 } } })
        .pass()
        .offers('emperor'),
    ).not.toContain('emperor.shift');
  });

  it('HOM-8 returning forces go home by type, though visitors are there', () => {
    const troops = { ordinary: 2, sardaukar: 1 };
    const game = start({
      factions: ['emperor', 'atreides', 'guild'],
      forces: { emperor: { 'carthag:11': troops }, atreides: { kaitain: 2 } },
    });
    game.play('guild', 'junction.offer', { faction: 'emperor', price: 'full' }).pass('guild');
    game.answer('emperor', { route: 'junction-return', forces: from('carthag:11', troops) });
    expect([game.troops('emperor', 'kaitain'), game.troops('emperor', 'salusa-secundus')]).toEqual([
      { ordinary: 15 },
      { sardaukar: 5 },
    ]);
  });
});

describe("Junction's offer", () => {
  const forces = { harkonnen: { 'carthag:11': 5 } };
  const leaving = from('carthag:11', 3);

  it.each([
    ['full', { route: 'junction-cross', to: 'the-great-flat:15' }, 6],
    ['half', { route: 'junction-cross', to: 'the-great-flat:15' }, 3],
    ['full', { route: 'junction-cross-world', to: 'junction' }, 3],
    ['half', { route: 'junction-return' }, 2],
    ['half', { route: 'junction-reserves', to: 'carthag:11', forces: from('giedi-prime', 5) }, 3],
  ])('HOM-44 at %s price, %j costs %i', (price, shipment, cost) => {
    const game = table({ forces }).play('guild', 'junction.offer', { faction: 'harkonnen', price });
    game.answer('harkonnen', { forces: leaving, ...shipment });
    expect([game.spice('harkonnen'), game.spice('guild')]).toEqual([10 - cost, 10 + cost]);
  });

  it('HOM-44 it binds one faction, can only be bettered, and needs a high Junction', () => {
    const game = table({ forces }).play('guild', 'junction.offer', { faction: 'atreides', price: 'full' });
    expect(game.options('harkonnen', 'route')).toEqual(['reserves', 'world']);
    expect(game.options('guild', 'price', { faction: 'atreides' }, 'junction.offer')).toEqual(['half']);
    expect(table({ forces: { guild: { 'tueks-sietch:5': 16 } } }).offers('guild')).not.toContain('junction.offer');
  });

  it('HOM-44 a faction without reserves is still asked, so that it can take an offer', () => {
    expect(table({ forces: { harkonnen: { 'carthag:11': 20 } } }).waitingFor).toBe('shipment.ship');
  });
});

describe('the world of Richese', () => {
  const start = (position: Partial<Position> = {}) =>
    table({ factions: ['richese', 'atreides', 'guild'], ...position });
  const token = from('reserves', { 'no-field': 1 });
  const withToken = (count: number): Partial<Position> => ({
    forces: { richese: { 'carthag:11': count } },
    arrange(game) {
      game.state.forces.push({ faction: 'richese', place: 'carthag:11', kind: 'no-field', count: 1 });
      noField(game).hidden = 5;
    },
  });

  it('HOM-63 HOM-66 forces go openly with a token, priced as one more', () => {
    const game = start();
    const shipment = { route: 'no-field-5', to: 'the-great-flat:15' };
    expect(game.quote('richese', shipment).cost).toBe(2);
    game.refused('richese', { ...shipment, forces: from('planet-richese', 3) });
    game.answer('richese', { ...shipment, forces: { ...token, ...from('planet-richese', 3) } });
    expect(game.troops('richese', 'the-great-flat')).toEqual({ ordinary: 3, 'no-field': 1 });
    expect(game.spice('richese')).toBe(2);
    expect(game.story()).toContain('Richese sends 3 forces with its No-Field.');
  });

  it('HOM-63 the token on the board takes its forces first, and a low world sends none', () => {
    const shipment = { route: 'no-field-3', to: 'arrakeen:10' };
    expect(start(withToken(10)).field('richese', 'forces', shipment)).toMatchObject({ max: 6 });
    expect(start(withToken(11)).field('richese', 'forces', shipment)).toMatchObject({ max: 1 });
  });

  it("RIC-21 HOM-46: a token has landed by the time that Junction's Occupier shares the fee", () => {
    const game = start({
      factions: ['richese', 'atreides', 'guild', 'harkonnen'],
      allies: [['atreides', 'harkonnen']],
      forces: { atreides: { junction: 1 } },
      occupiers: { junction: 'atreides' },
    }).answer('richese', { route: 'no-field-5', to: 'the-great-flat:15' });
    expect(game.waitingOn).toEqual(['atreides']);
    expect([game.forces('richese', 'the-great-flat'), game.state.slices.noField?.hidden]).toEqual([1, 5]);
  });

  it('HOM-64 the token moves only while the world is high', () => {
    const rows = (count: number) => start(withToken(count)).pass().field('richese', 'forces', { to: 'arsunt:11' });
    expect(rows(10)).toMatchObject({ max: 11 });
    expect(rows(11)).toMatchObject({ max: 11, rows: [{ kind: 'ordinary' }] });
  });

  it('RIC-33 a token crosses Arrakis, but goes to no Homeworld', () => {
    const game = start(withToken(2)).play('guild', 'junction.offer', { faction: 'richese', price: 'full' });
    expect(game.field('richese', 'forces', { route: 'junction-cross', to: 'arrakeen:10' })).toMatchObject({ max: 3 });
    expect(game.field('richese', 'forces', { route: 'junction-cross-world', to: 'caladan' })).toMatchObject({ max: 2 });
    expect(game.field('richese', 'forces', { route: 'junction-return' })).toMatchObject({ max: 2 });
    game.refused('richese', { route: 'no-field-3', to: 'caladan', forces: token });
  });
});
