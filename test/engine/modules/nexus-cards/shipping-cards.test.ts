import { describe, expect, it } from 'vitest';
import { noField } from '../../../../engine/factions/richese/no-field/state.ts';
import { PASS } from '../../../../shared/forms.ts';
import { swappedBefore } from '../../cards/richese/piles.ts';
import { from, type Position, scenario } from '../../scenario.ts';

const SAND = 'the-great-flat:15';
const BOTH: Position['modules'] = ['homeworlds', 'nexus-cards'];

function table(factions: Position['factions'], position: Partial<Position>) {
  return scenario({ factions, modules: ['nexus-cards'], phase: 'shipment', ...position });
}

describe('Guild Betrayal', () => {
  const play = 'nexus.guild-betrayal';
  const start = (position: Partial<Position> = {}) =>
    table(['atreides', 'harkonnen', 'fremen', 'guild'], {
      nexusCards: { harkonnen: 'ecaz', fremen: 'guild' },
      windows: true,
      ...position,
    });
  const shipment = { to: SAND, forces: from('reserves', 3) };

  it('NEX-EX2 NEX-32 both holders are asked, and the true one takes the whole payment', () => {
    const game = start().answer('atreides', shipment);
    expect(game.waitingOn).toEqual(['harkonnen', 'fremen']);
    game.refused('harkonnen', { play });
    game.react('fremen');
    expect([game.spice('atreides'), game.spice('fremen'), game.spice('guild')]).toEqual([4, 16, 10]);
    expect(game.forces('atreides', SAND)).toBe(3);
  });

  it('NEX-32 NEX-12 the window shows nobody who holds the card', () => {
    const game = start().answer('atreides', shipment);
    expect(swappedBefore(game, 'harkonnen', PASS)).toContain('nexus-card');
    expect(swappedBefore(game, 'fremen', PASS)).toContain('nexus-card');
    expect(game.pass().spice('guild')).toBe(16);
  });

  it('NEX-32 the holder gets its own payment back, but must afford it', () => {
    const game = start({ nexusCards: { atreides: 'guild' }, spice: { atreides: 6 } });
    game.refused('atreides', { ...shipment, forces: from('reserves', 4) });
    game.answer('atreides', shipment).react('atreides');
    expect([game.spice('atreides'), game.spice('guild')]).toEqual([6, 10]);
  });

  it('NEX-32 NEX-13 Karama goes first, and the holder takes what the bank would have', () => {
    const game = start({ hands: { atreides: ['karama'] } }).answer('atreides', { ...shipment, backing: 'karama' });
    game.react('fremen');
    expect(game.waitingOn).toEqual(['harkonnen', 'fremen']);
    game.react('fremen');
    expect([game.spice('atreides'), game.spice('fremen')]).toEqual([7, 13]);
  });

  it("NEX-32: Junction's Occupier loses its share too", () => {
    const game = start({ modules: BOTH, forces: { harkonnen: { junction: 1 } }, occupiers: { junction: 'harkonnen' } });
    game.answer('atreides', { to: SAND, forces: from('caladan', 3) }).react('fremen');
    expect([game.spice('harkonnen'), game.spice('fremen'), game.spice('guild')]).toEqual([10, 16, 10]);
  });

  it('NEX-32 a free shipment opens no window', () => {
    const game = table(['fremen', 'guild'], { nexusCards: { fremen: 'guild' }, windows: true });
    expect(game.answer('fremen', shipment).waitingFor).toBe('shipment.move');
  });
});

describe('Guild Cunning', () => {
  const card = 'nexus.guild-cunning';
  const start = (position: Partial<Position> = {}) =>
    table(['guild', 'atreides'], { nexusCards: { guild: 'guild' }, ...position });
  const shipment = { to: 'carthag:11', forces: from('reserves', 4) };
  const move = { to: 'arsunt:11', forces: from('carthag:11', 2) };

  it('NEX-33 after its shipment and move the Guild ships again, of any kind, and the turn ends', () => {
    const game = start();
    expect(game.offers('guild')).not.toContain(card);
    game
      .answer('guild', shipment)
      .answer('guild', { ...move, stay: ['yes'] })
      .play('guild', card);
    game.answer('guild', { route: 'cross', from: 'arsunt', to: 'arrakeen:10', forces: from('arsunt:11', 2) });
    expect([game.forces('guild', 'arrakeen'), game.spice('guild')]).toEqual([2, 7]);
    expect(game.waitingOn).toEqual(['atreides']);
  });

  it('NEX-33 it follows a declined shipment and move, and only Hajr moves those forces', () => {
    const game = start({ hands: { guild: ['hajr'] } })
      .pass()
      .play('guild', card)
      .answer('guild', shipment);
    game.refused('guild', move);
    expect(game.play('guild', 'hajr').answer('guild', move).forces('guild', 'arsunt')).toBe(2);
  });

  it('NEX-33 a Hajr move that is not yet used is kept', () => {
    const game = start({ hands: { guild: ['hajr'] } })
      .pass()
      .play('guild', 'hajr')
      .play('guild', card);
    expect(game.answer('guild', shipment).answer('guild', move).waitingOn).toEqual(['atreides']);
  });

  it('NEX-33 NEX-11 the turn looks the same whichever card the Guild holds', () => {
    expect(swappedBefore(start().answer('guild', shipment), 'guild', { ...move, stay: ['yes'] })).toContain(
      'nexus-card',
    );
  });
});

describe('Guild Secret Ally', () => {
  const start = (position: Partial<Position> = {}) =>
    table(['harkonnen', 'atreides'], {
      nexusCards: { harkonnen: 'guild' },
      forces: { harkonnen: { 'carthag:11': 5 } },
      ...position,
    }).play('harkonnen', 'nexus.guild-secret-ally');

  it.each([
    [{ to: 'arrakeen:10', forces: from('reserves', 5) }, 3],
    [{ route: 'cross', to: SAND, forces: from('carthag:11', 5) }, 5],
    [{ route: 'return', forces: from('carthag:11', 5) }, 3],
  ])('NEX-34 %j costs %i', (shipment, cost) => {
    expect(start().answer('harkonnen', shipment).spice('harkonnen')).toBe(10 - cost);
  });

  it('NEX-34 Karama does not halve the price again', () => {
    const game = start({ hands: { atreides: ['karama'] }, windows: true });
    game.answer('harkonnen', { to: SAND, forces: from('reserves', 4) }).react('atreides');
    expect(game.spice('harkonnen')).toBe(6);
  });

  it('NEX-34 a holder without reserves is still asked to ship', () => {
    expect(start({ forces: { harkonnen: { 'carthag:11': 20 } } }).options('harkonnen', 'route')).toEqual([
      'cross',
      'return',
    ]);
  });

  it('NEX-35 forces may go home, but not from Arrakis to a foreign world', () => {
    const game = start({ modules: BOTH, forces: { harkonnen: { 'carthag:11': 5, caladan: 1 } } });
    expect(game.options('harkonnen', 'route')).toEqual([
      'reserves',
      'cross',
      'return',
      'visitors-return',
      'world',
      'visitors',
    ]);
    expect(
      game.answer('harkonnen', { route: 'return', forces: from('carthag:11', 5) }).forces('harkonnen', 'giedi-prime'),
    ).toBe(19);
  });
});

describe('Richese Cunning', () => {
  const start = (position: Partial<Position> = {}) =>
    table(['richese', 'atreides'], { nexusCards: { richese: 'richese' }, ...position }).play(
      'richese',
      'nexus.richese-cunning',
    );
  const pair = { route: 'no-field-5+3', to: SAND };

  it('NEX-50 NEX-51 one token is revealed, and the hidden one counts as shipped last', () => {
    const game = start().answer('richese', pair);
    expect(game.troops('richese', SAND)).toEqual({ ordinary: 3, 'no-field': 1 });
    expect(game.spice('richese')).toBe(8);
    expect(game.state.slices.noField).toEqual({ shown: 3, hidden: 5, declared: null, offered: null });
    expect(game.view('atreides').notes).toContainEqual(
      expect.objectContaining({ facts: { faction: 'richese', count: 3 } }),
    );
    expect(swappedBefore(game, 'richese', PASS)).toContain('no-field');
  });

  it('NEX-51 NEX-50 the token on the board is left out and revealed first, and reserves limit the next', () => {
    const game = start({
      forces: { richese: { tanks: 14 } },
      arrange(position) {
        position.state.forces.push({ faction: 'richese', place: 'carthag:11', kind: 'no-field', count: 1 });
        noField(position).hidden = 5;
      },
    });
    expect(game.options('richese', 'route')).toEqual([
      'no-field-0+3',
      'no-field-3+0',
      'reserves',
      'no-field-0',
      'no-field-3',
    ]);
    game.answer('richese', { route: 'no-field-0+3', to: SAND });
    expect([game.troops('richese', 'carthag'), game.troops('richese', SAND)]).toEqual([
      { ordinary: 5 },
      { ordinary: 1, 'no-field': 1 },
    ]);
  });

  it('NEX-10 NEX-50 Karama stops both tokens unseen, and the card stays spent', () => {
    const game = start({ hands: { atreides: ['karama'] }, windows: true }).answer('richese', pair);
    expect(swappedBefore(game, 'atreides', PASS)).toContain('no-field');
    game.react('atreides', { play: 'cancel:richese.no-field' });
    expect(game.state.slices.noField).toEqual({ shown: null, hidden: null, declared: null, offered: null });
    expect([game.spice('richese'), game.state.slices.nexusCards?.held]).toEqual([10, []]);
    game.refused('richese', pair);
  });

  it('NEX-50 HOM-63 a high world adds real forces to the pair', () => {
    const forces = { ...from('reserves', { 'no-field': 1 }), ...from('planet-richese', 2) };
    const game = start({ modules: BOTH }).answer('richese', { ...pair, forces });
    expect([game.troops('richese', SAND), game.spice('richese')]).toEqual([{ ordinary: 5, 'no-field': 1 }, 4]);
  });
});

describe('Richese Secret Ally', () => {
  const card = 'nexus.richese-secret-ally';
  const start = (position: Partial<Position> = {}) =>
    table(['harkonnen', 'guild'], { nexusCards: { harkonnen: 'richese' }, ...position }).play('harkonnen', card);

  it.each([
    ['carthag:11', 1],
    [SAND, 2],
  ])('NEX-EX3 NEX-52 5 forces to %s cost %i, paid to the Guild', (to, cost) => {
    const game = start({ spice: { harkonnen: 2 } });
    game.refused('harkonnen', { to, forces: from('reserves', 6) });
    game.answer('harkonnen', { to, forces: from('reserves', 5) });
    expect([game.forces('harkonnen', to), game.spice('harkonnen'), game.spice('guild')]).toEqual([
      5,
      2 - cost,
      10 + cost,
    ]);
  });

  it('NEX-52 the usual discounts and destinations apply', () => {
    const guild = table(['guild', 'atreides'], { nexusCards: { guild: 'richese' } }).play('guild', card);
    expect(guild.answer('guild', { to: SAND, forces: from('reserves', 5) }).spice('guild')).toBe(9);
    const raid = start({ modules: BOTH }).answer('harkonnen', { route: 'bulk-world', forces: from('giedi-prime', 5) });
    expect([raid.forces('harkonnen', 'junction'), raid.spice('harkonnen')]).toEqual([5, 9]);
  });

  it('NEX-52 Fremen, who pay nothing, cannot waste it', () => {
    expect(table(['fremen', 'guild'], { nexusCards: { fremen: 'richese' } }).offers('fremen')).not.toContain(card);
  });
});
