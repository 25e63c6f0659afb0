import { describe, expect, test } from 'vitest';
import { swappedBefore } from '../../cards/richese/piles.ts';
import { withNoField } from '../../factions/richese/no-field/tables.ts';
import { type Position, plan } from '../../scenario.ts';
import { duel, expectCardsHidden, FIELD, held, seenBy } from './duel.ts';

const [A, E, G] = ['atreides', 'emperor', 'guild'] as const;

describe('Betrayal', () => {
  const STOP = { play: 'nexus.stop-atreides:atreides.prescience' };
  const asked = (more: Partial<Position> = {}) =>
    duel([A, E, G], { nexusCards: { atreides: 'ecaz', emperor: 'fremen', guild: A }, windows: true, ...more })
      .passWindows()
      .answer(A, { element: 'dial' });

  test('NEX-15 the question goes unanswered, and no other is put', () => {
    const game = asked().react(G, STOP).passWindows();
    expect([game.waitingFor, game.waitingOn, held(game, G)]).toEqual(['battle.plan', [A, E], undefined]);
    expect(game.options(E, 'dial', { leader: 'caid' })).toEqual([0, 1, 2, 3, 4]);
  });

  test('NEX-15 it stops a question for the ally too', () => {
    const game = duel([G, E, A], { allies: [[A, G]], nexusCards: { emperor: A }, windows: true });
    expect(game.answer(A, { element: 'leader' }).react(E, STOP).waitingFor).toBe('battle.plan');
  });

  test('NEX-15 NEX-12 every other holder is asked alike, and passing keeps the card', () => {
    const game = asked();
    expect(game.waitingOn).toEqual([E, G]);
    expect(game.refused(E, STOP).rule).toBe('SEC-5');
    expectCardsHidden(game, E);
    expectCardsHidden(game, G);
    expectCardsHidden(game, G, STOP);
    expect([game.pass().waitingFor, held(game, G)]).toEqual(['prescience.answer', A]);
  });

  test('NEX-15 NEX-13 a Karama played at the same time is taken, and the card is kept', () => {
    const game = asked({ hands: { emperor: ['karama'] } });
    game.answer(G, STOP).answer(E, { play: 'cancel:atreides.prescience' });
    expect([game.waitingFor, held(game, G), game.hand(E)]).toEqual(['battle.plan', A, []]);
  });
});

describe('Cunning', () => {
  const OFFER = 'nexus.second-prescience';
  const start = (more: Partial<Position> = {}) =>
    duel([A, E, G], { nexusCards: { atreides: A }, hands: { emperor: ['stunner', 'shield'] }, ...more });
  const answered = (more: Partial<Position> = {}) =>
    start(more)
      .passWindows()
      .answer(A, { element: 'weapon' })
      .passWindows()
      .answer(E, { weapon: 'stunner' })
      .passWindows();

  test('NEX-16 a second, different element binds as the first does, and stays secret', () => {
    const game = answered();
    expect(game.options(A, 'element', {}, OFFER)).toEqual(['leader', 'defense', 'dial']);
    game.play(A, OFFER, { element: 'defense' }).answer(E, { defense: 'shield' });
    expect(game.refused(E, plan('caid', 1, { weapon: 'stunner' })).reason).toMatch(/defense/);
    expect(game.refused(E, plan('caid', 1, { defense: 'shield' })).reason).toMatch(/weapon/);
    expect(seenBy(game, A)).toMatch(/prescience-defense/);
    for (const viewer of [G, null]) expect(seenBy(game, viewer)).not.toMatch(/"shield"|stunner|Shield as/i);
    const kept = plan('caid', 1, { weapon: 'stunner', defense: 'shield' });
    expect(swappedBefore(game, E, kept)).toContain('prescience-answer');
    expect(game.answer(E, kept).waitingOn).toEqual([A]);
  });

  test('NEX-16 it needs a first answer, an unsealed plan and a battle of its own', () => {
    expect(start().offers(A)).not.toContain(OFFER);
    expect(start().pass(A).offers(A)).not.toContain(OFFER);
    expect(answered().answer(A, plan('duncan-idaho', 0)).offers(A)).not.toContain(OFFER);
  });

  test('NEX-16 NEX-10 Karama against Prescience stops the second question, and the card stays spent', () => {
    const game = answered({ hands: { emperor: ['stunner', 'karama'] }, windows: true });
    game.play(A, OFFER, { element: 'dial' }).react(E, { play: 'cancel:atreides.prescience:second' });
    expect([game.waitingFor, held(game, A)]).toEqual(['battle.plan', undefined]);
    expect(game.options(E, 'dial', { leader: 'caid' })).toEqual([0, 1, 2, 3, 4]);
    expect(game.options(E, 'weapon')).toEqual(['stunner']);
  });

  test('NEX-16 no holder is asked to betray the card that has just been played', () => {
    const game = answered({ nexusCards: { atreides: A, guild: 'ecaz' }, hands: { emperor: ['stunner'] } });
    game.play(A, OFFER, { element: 'dial' });
    expect([game.waitingFor, held(game, G)]).toEqual(['nexus-prescience.answer', 'ecaz']);
  });
});

describe('Secret Ally', () => {
  const OFFER = 'nexus.prescience';
  const start = (more: Partial<Position> = {}) =>
    duel([G, E, 'fremen'], { nexusCards: { guild: A }, hands: { emperor: ['stunner', 'kulon'] }, ...more });

  test('NEX-17 the opponent fixes one element, which only the two sides learn', () => {
    const game = start().play(G, OFFER, { element: 'weapon' }).answer(E, { weapon: 'stunner' });
    expect(game.refused(E, plan('caid', 1)).rule).toBe('ATR-6');
    expect(seenBy(game, G)).toMatch(/stunner/);
    for (const viewer of ['fremen', null] as const) expect(seenBy(game, viewer)).not.toMatch(/stunner/i);
    expect(swappedBefore(game, E, plan('caid', 1, { weapon: 'stunner' }))).toContain('prescience-answer');
  });

  test.each([
    ['leader', 'Caid'],
    ['weapon', 'Kulon'],
    ['defense', 'no defense'],
    ['dial', 'dial 3'],
  ])('NEX-17 the %s is read from a plan that is already sealed', (element, words) => {
    const game = start()
      .answer(E, plan('caid', 3, { weapon: 'kulon' }))
      .play(G, OFFER, { element });
    expect([game.waitingFor, game.waitingOn]).toEqual(['battle.plan', [G]]);
    expect(game.story(G).at(-1)).toContain(words);
    expect(game.story(null).join()).not.toContain(words);
    expect(swappedBefore(game, G, plan('staban-tuek', 0))).toContain('battle-plan');
  });

  test('NEX-17 NEX-10 Karama gets no chance against it', () => {
    const game = start({ hands: { emperor: ['karama'] }, windows: true }).passWindows();
    expect(game.play(G, OFFER, { element: 'dial' }).waitingFor).toBe('nexus-prescience.answer');
  });

  test('NEX-17 it comes after the Voice, which the answer obeys, and only in the holder’s own battle', () => {
    const B = 'bene-gesserit';
    const game = duel([B, E, G], { nexusCards: { [B]: A }, hands: { emperor: ['stunner', 'kulon'] } });
    expect(game.offers(B)).not.toContain(OFFER);
    game.answer(B, { order: 'not-play', what: 'projectile-weapon' }).play(B, OFFER, { element: 'weapon' });
    expect(game.options(E, 'weapon')).toEqual(['none', 'kulon']);
    expect(start({ nexusCards: { fremen: A } }).offers('fremen')).not.toContain(OFFER);
  });

  test('NEX-17 RIC-29 a face-down No-Field hides the dial', () => {
    const game = duel(['richese', G], {
      nexusCards: { guild: A },
      forces: { guild: { [FIELD]: 4 } },
      arrange: withNoField(3, FIELD),
    });
    expect(game.refused(G, { element: 'dial' }, OFFER).rule).toBe('RIC-29');
  });
});
