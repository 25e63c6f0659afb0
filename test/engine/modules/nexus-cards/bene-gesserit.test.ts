import { describe, expect, test } from 'vitest';
import { from, type Position, plan } from '../../scenario.ts';
import { duel, expectCardsHidden, FIELD, held } from './duel.ts';

const [B, E, G, A] = ['bene-gesserit', 'emperor', 'guild', 'atreides'] as const;
const BAN = { order: 'not-play', what: 'projectile-weapon' };
const ARMED = plan('caid', 1, { weapon: 'stunner' });

describe('Betrayal', () => {
  const STOP = { play: 'nexus.stop-bene-gesserit:bene-gesserit.voice' };
  const spoken = () =>
    duel([B, E, G], { nexusCards: { emperor: B, guild: 'ecaz' }, hands: { emperor: ['stunner'] }, windows: true })
      .passWindows()
      .answer(B, BAN);

  test('NEX-18 the Voice is void, and no other is used', () => {
    const game = spoken().react(E, STOP).passWindows();
    expect([game.waitingFor, held(game, E)]).toEqual(['battle.plan', undefined]);
    expect(game.answer(E, ARMED).waitingOn).toEqual([B]);
  });

  test('NEX-18 NEX-12 every other holder is asked alike, and a pass leaves the command', () => {
    const game = spoken();
    expect(game.waitingOn).toEqual([E, G]);
    expectCardsHidden(game, E);
    expectCardsHidden(game, E, STOP);
    expectCardsHidden(game, G);
    expect(game.passWindows().refused(E, ARMED).rule).toBe('BEN-6');
  });
});

describe('Cunning', () => {
  const OFFER = 'nexus.take-up-arms';
  const turn = (more: Partial<Position> = {}) => {
    const game = duel([B, E, G], {
      rules: 'advanced',
      phase: 'shipment',
      storm: 7,
      nexusCards: { [B]: B },
      forces: {
        [B]: { [FIELD]: { advisor: 2 }, 'carthag:11': { advisor: 1 }, 'arrakeen:10': { advisor: 3 } },
        emperor: { [FIELD]: 1, 'carthag:11': 1, 'arrakeen:10': 1 },
        guild: { 'carthag:11': 1 },
      },
      ...more,
    });
    while (!game.waitingFor?.startsWith('shipment.')) game.pass();
    return game;
  };

  test('NEX-19 the advisors of the chosen territories flip together, and no others', () => {
    const game = turn()
      .pass(B)
      .play(B, OFFER, { territories: ['arrakeen'] });
    expect([game.troops(B, 'arrakeen'), game.troops(B, FIELD)]).toEqual([{ ordinary: 3 }, { advisor: 2 }]);
    expect([game.waitingFor, held(game, B)]).toEqual(['shipment.move', undefined]);
  });

  test('NEX-20 advisors in storm may flip, but none in a stronghold that two others hold', () => {
    const game = turn();
    expect(game.options(B, 'territories', {}, OFFER).toSorted()).toEqual(['arrakeen', 'red-chasm']);
    game.play(B, OFFER, { territories: ['red-chasm', 'arrakeen'] });
    expect([game.troops(B, FIELD), game.troops(B, 'carthag')]).toEqual([{ ordinary: 2 }, { advisor: 1 }]);
  });

  test('NEX-19 NEX-20 an advisor that came this turn flips, in the Bene Gesserit turn alone', () => {
    const game = turn({ factions: [E, B], forces: {} });
    game.answer(E, { to: 'carthag:11', forces: from('reserves', 1) }).answer(B, { to: 'carthag:11' });
    expect(game.offers(B)).not.toContain(OFFER);
    game.pass(E).play(B, OFFER, { territories: ['carthag'] });
    expect(game.troops(B, 'carthag')).toEqual({ ordinary: 1 });
  });
});

describe('Secret Ally', () => {
  const SPEAK = { play: 'nexus.voice', ...BAN };
  const start = (more: Partial<Position> = {}) =>
    duel([A, E, G], {
      nexusCards: { atreides: B, emperor: 'ecaz', guild: 'ixians' },
      hands: { emperor: ['stunner', 'karama'], atreides: ['kulon'] },
      windows: true,
      ...more,
    }).passWindows('nexus-voice');

  test('NEX-21 NEX-10 the Voice binds the opponent before Prescience, and Karama gets no chance', () => {
    const game = start().react(A, SPEAK);
    expect([game.waitingFor, held(game, A)]).toEqual(['prescience.ask', undefined]);
    expect(game.pass(A).passWindows().refused(E, ARMED).rule).toBe('BEN-6');
  });

  test('NEX-21 NEX-12 both combatants are asked alike, and no bystander', () => {
    const game = start();
    expect(game.waitingOn).toEqual([A, E]);
    expectCardsHidden(game, A);
    expectCardsHidden(game, A, SPEAK);
    expectCardsHidden(game, E);
  });

  test('NEX-21 nobody is asked to command an empty hand', () => {
    expect(start({ hands: {} }).waitingFor).toBe('prescience.ask');
  });
});
