import { describe, expect, test } from 'vitest';
import { createBot } from '../../../../engine/bots/index.ts';
import { apply, seatAccess, view, waitingSeats } from '../../../../engine/index.ts';
import type { CardId } from '../../../../shared/cards.ts';
import type { FactionId } from '../../../../shared/factions.ts';
import { fight, outcome } from '../../phases/duel.ts';
import { newGame, type Position, plan, type Seating, Table } from '../../scenario.ts';
import { question } from '../tables.ts';
import { battle, CHASM, HAW, pieces, REI, SLOTS, settle } from './outcomes.ts';

const facing = (foe: FactionId, hand: CardId[], more: Partial<Position> = {}) =>
  battle(hand, { factions: [foe, 'emperor'], forces: { [foe]: { [CHASM]: 4 }, emperor: { [CHASM]: 4 } }, ...more });
const choice = (game: Table, seat: FactionId) => createBot('easy', 'test').act(seatAccess(game.state, seat))?.answer;
const seen = (game: Table, viewer: FactionId | null) => JSON.stringify([game.view(viewer), game.story(viewer)]);

describe.each(['basic', 'advanced'] as const)('%s', (rules) => {
  describe.each(SLOTS)('in the %s slot', (slot) => {
    test.each([
      ['win', 'emperor', [5, 10, 5]],
      ['loss', 'guild', [0, 10, 10]],
      ['own', 'emperor', [7, 10, 3]],
      ['opposing', 'guild', [0, 10, 10]],
      ['mutual', null, [0, 10, 10]],
      ['explosion', null, [0, 10, 10]],
    ])('REI-11 REI-15 REI-16 Reinforcements is paid and discarded once: %s', (ending, winner, left) => {
      const game = settle(REI, slot, ending, rules);
      expect([outcome(game)?.winner, pieces(game), game.hand('emperor')]).toEqual([winner, left, []]);
    });

    test.each([
      ['win', [0, 18, 2], true],
      ['loss', [0, 18, 2], true],
      ['own', [2, 18, 0], true],
      ['opposing', [0, 13, 7], false],
      ['mutual', [0, 13, 7], false],
      ['explosion', [0, 18, 2], false],
    ])('HAW-6 HAW-7 HAW-8 the return and the discard: %s', (ending, left, lives) => {
      const game = settle(HAW, slot, ending, rules);
      expect([pieces(game), game.isAlive('caid'), game.hand('emperor')]).toEqual([left, lives, []]);
    });
  });
});

describe.each([REI, HAW] as const)('%s', (card) => {
  test('REI-1 it fills one slot, and needs a leader or Cheap Hero', () => {
    expect(battle([card]).refused('emperor', plan('caid', 0, { weapon: card, defense: card })).rule).toBe('BAT-6');
    const dead: Position['dead'] = ['hasimir-fenring', 'captain-aramsham', 'caid', 'burseg', 'bashar'];
    const game = battle([card, 'cheap-hero'], { dead });
    game.refused('emperor', plan('none', 0, { weapon: card }));
    expect(game.answer('emperor', plan('cheap-hero', 0, { weapon: card })).waitingOn).toEqual(['guild']);
  });

  test('REI-2 IXC-5 it is no partner for Chemistry or Weirding Way, whichever is chosen first', () => {
    const game = battle([card, 'chemistry', 'weirding-way']);
    game.refused('emperor', plan('caid', 0, { weapon: 'chemistry', defense: card }));
    game.refused('emperor', plan('caid', 0, { weapon: card, defense: 'weirding-way' }));
    expect(game.options('emperor', 'defense', { leader: 'caid', weapon: card })).toEqual(['none', 'chemistry']);
    expect(game.options('emperor', 'weapon', { leader: 'caid', defense: card })).toEqual(['none', 'weirding-way']);
  });

  test.each(SLOTS)('REI-2 HAW-2 as %s it kills nothing and stops nothing', (slot) => {
    const game = battle([], { hands: { emperor: [card], guild: ['stunner'] } });
    fight(game, plan('caid', 0, { [slot]: card }), plan('master-bewt', 0, { weapon: 'stunner' }));
    expect([game.isAlive('caid'), game.isAlive('master-bewt')]).toEqual([false, true]);
  });

  test.each(SLOTS)('REI-4 Prescience hears none for the %s, which may still hold it', (slot) => {
    const asked = (told: string) =>
      facing('atreides', [card, 'kulon'])
        .answer('atreides', { element: slot })
        .answer('emperor', { [slot]: told });
    const game = asked('none');
    game.refused('emperor', plan('caid', 0, { [slot]: 'kulon' }));
    game.answer('emperor', plan('caid', 0, { [slot]: card }));
    expect(seen(game, 'atreides')).toBe(seen(asked('none').answer('emperor', plan('caid', 0)), 'atreides'));
    asked('kulon').refused('emperor', plan('caid', 0, { [slot]: card }));
  });

  test('REI-5 a look at the whole plan shows the card to the inspector alone', () => {
    const hands: Position['hands'] = { atreides: ['karama'], emperor: [card] };
    const game = battle([], { rules: 'advanced', factions: ['emperor', 'guild', 'atreides'], hands, windows: true });
    game.pass().react('atreides', { play: 'atreides.special', side: 'emperor' });
    game.answer('emperor', plan('caid', 0, { weapon: card, support: 0 }));
    expect(game.story('atreides').at(-1)).toMatch(/Reinforcements|Harass/);
    for (const viewer of ['guild', null] as const) expect(seen(game, viewer)).not.toMatch(/reinforcements|harass/i);
  });

  test('REI-6 REI-7 to a Truthtrance it fills a slot, but is no weapon', () => {
    const asked = (value: string) =>
      battle([], { hands: { emperor: [card], fremen: ['truthtrance'] } })
        .play('fremen', 'truthtrance')
        .answer('fremen', question('emperor', [{ subject: 'plan-card', slot: 'weapon', value }]));
    const played = plan('caid', 0, { weapon: card });
    for (const value of ['any', card]) {
      expect(asked(value).answer('emperor', { answer: 'no' }).refused('emperor', played).rule).toBe('TRE-17');
      asked(value).answer('emperor', { answer: 'yes' }).answer('emperor', played);
    }
    expect(asked('kind:weapon').options('emperor', 'answer')).toEqual(['no']);
    asked('kind:weapon').answer('emperor', { answer: 'no' }).answer('emperor', played);
  });

  test('REI-8 REI-9 REC-2 the Voice cannot name it, and it obeys no command', () => {
    facing('bene-gesserit', [card]).refused('bene-gesserit', { order: 'not-play', what: card });
    const voiced = (what: string) =>
      facing('bene-gesserit', [card, 'stunner', 'kulon']).answer('bene-gesserit', { order: 'play', what });
    expect(voiced('worthless').refused('emperor', plan('caid', 0, { weapon: card })).rule).toBe('BEN-6');
    const game = voiced('projectile-weapon');
    expect(game.refused('emperor', plan('caid', 0, { weapon: card })).rule).toBe('BEN-6');
    game.answer('emperor', plan('caid', 0, { weapon: 'stunner', defense: card }));
  });

  test('REI-10 REI-19 until the reveal, others see what they would of any card', () => {
    const sealed = (held: CardId) => battle([held]).answer('emperor', plan('caid', 2, { weapon: held }));
    for (const viewer of ['guild', 'fremen', null] as const)
      expect(seen(sealed(card), viewer)).toBe(seen(sealed('kulon'), viewer));
  });

  test('REI-1 the easy bot puts it in the free slot when it helps, and keeps it otherwise', () => {
    const planned = (other: CardId, own: number, foe: number) =>
      choice(battle([card, other], { forces: { emperor: { [CHASM]: own }, guild: { [CHASM]: foe } } }), 'emperor');
    const foe = card === REI ? 7 : 15;
    expect(planned('stunner', 4, foe)).toMatchObject({ weapon: 'stunner', defense: card });
    expect(planned('snooper', 4, foe)).toMatchObject({ weapon: card, defense: 'snooper' });
    expect(planned('snooper', 12, 1)).toMatchObject({ weapon: 'none', defense: 'snooper' });
  });

  /** Easy bots play from setup, seed after seed, until one is about to seal the card. */
  function reached(rules: Seating['rules']) {
    for (let seed = 0; seed < 300; seed++) {
      const factions: FactionId[] = ['emperor', 'fremen', 'harkonnen'];
      const { state, log } = newGame({ rules, factions, modules: ['ecaz-cards'], seed: `s${seed}` });
      const bot = createBot('easy', 'test');
      for (let count = 0; count < 150 && !state.result; count++) {
        const [seat] = waitingSeats(state);
        const action = seat && bot.act(seatAccess(state, seat));
        if (!action) throw new Error('The game has stalled.');
        const holds = SLOTS.some((slot) => action.answer[slot] === card);
        if (holds && waitingSeats(state).length === 2 && view(state, null).waiting?.kind === 'battle.plan')
          return { game: new Table(state, log), action };
        expect(apply(state, action).ok).toBe(true);
      }
    }
    throw new Error('No bot played the card.');
  }

  test.each(['basic', 'advanced'] as const)(
    'REI-10 REI-13 HAW-1 a real %s game reaches it',
    (rules) => {
      const { game, action } = reached(rules);
      const { seat, answer } = action;
      const [reserves, army] = ['reserves', game.view().battle?.territory ?? ''].map((at) => game.forces(seat, at));
      game.refused(seat, { ...answer, weapon: card, defense: card });
      game.answer(seat, answer);
      for (const viewer of [...game.waitingOn, null]) expect(seen(game, viewer)).not.toMatch(/reinforcements|harass/i);
      for (const foe of game.waitingOn) game.answer(foe, { ...choice(game, foe), weapon: 'none', defense: 'none' });
      expect(seen(game, null)).toContain(card);
      game.pass();
      while (game.hand(seat).includes(card)) for (const next of game.waitingOn) game.answer(next, choice(game, next));
      expect(game.forces(seat, 'reserves')).toBe(Number(reserves) + (card === REI ? -3 : Number(army)));
    },
    30_000,
  );
});

test('REI-3 the two cards share no plan, but may meet', () => {
  const game = battle([REI, HAW]);
  expect(game.refused('emperor', plan('caid', 0, { weapon: REI, defense: HAW })).rule).toBe('REI-3');
  expect(game.refused('emperor', plan('caid', 0, { weapon: HAW, defense: REI })).rule).toBe('REI-3');
  expect(game.options('emperor', 'weapon', { leader: 'caid', defense: HAW })).toEqual(['none']);
  expect(game.options('emperor', 'defense', { leader: 'caid', weapon: HAW })).toEqual(['none']);
  const met = battle([], { hands: { emperor: [REI], guild: [HAW] } });
  fight(met, plan('caid', 0, { weapon: REI }), plan('master-bewt', 1, { weapon: HAW }));
  expect([pieces(met), met.forces('guild', 'reserves')]).toEqual([[7, 10, 3], 19]);
});
