import { expect, test } from 'vitest';
import type { CardId } from '../../../../../shared/cards.ts';
import type { FactionId } from '../../../../../shared/factions.ts';
import { outcome, seal } from '../../../phases/duel.ts';
import { plan } from '../../../scenario.ts';
import { alive, type Cards, CHASM, revealed, table } from './armed.ts';

const card = 'portable-snooper';

/** The Emperor holds a spare card beside its plan, and faces a poison. */
const poisoned = (cards: Cards, spare: CardId = card) =>
  revealed(
    cards,
    { weapon: 'chaumas' },
    {
      windows: true,
      hands: {
        emperor: [...Object.values(cards), spare],
        guild: ['chaumas'],
        richese: [spare === card ? 'hajr' : card],
      },
    },
  );

const against = (faction: FactionId) =>
  table({
    factions: ['emperor', faction, 'richese'],
    forces: { emperor: { [CHASM]: 7 }, [faction]: { [CHASM]: 6 } },
    hands: { emperor: [card] },
    windows: true,
  }).passWindows();

test('RCC-15 in the plan it stops poison, and no projectile', () => {
  expect(alive(revealed({ defense: card }, { weapon: 'chaumas' }).pass())).toEqual([true, true]);
  expect(alive(revealed({ defense: card }, { weapon: 'stunner' }).pass())).toEqual([false, true]);
});

test.each<Cards>([{}, { weapon: 'baliset' }, { defense: 'baliset' }])(
  'RCC-15 RCC-3 it is added late to %j',
  (cards) => {
    const game = poisoned(cards).react('emperor');
    expect(game.view().battle?.aggressor.plan).toMatchObject({
      weapon: cards.weapon ?? cards.defense ?? null,
      defense: card,
    });
    game.pass();
    expect([alive(game), outcome(game)?.winner]).toEqual([[true, true], 'emperor']);
    expect(game.hand('emperor')).toEqual(Object.values(cards));
  },
);

test.each<Cards>([{ defense: 'shield' }, { weapon: 'stunner', defense: 'baliset' }])(
  'RCC-15 it cannot be added to %j',
  (cards) => {
    expect(poisoned(cards).waitingFor).toBe('battle.traitor');
  },
);

test('RCC-15 it cannot be added without a leader', () => {
  const dead = ['hasimir-fenring', 'captain-aramsham', 'caid', 'burseg', 'bashar'] as const;
  const game = table({ windows: true, dead: [...dead], hands: { emperor: [card] } }).passWindows();
  expect(seal(game, plan('none', 1), plan('staban-tuek', 1)).waitingFor).toBe('battle.traitor');
});

test('RCC-15 SEC-5 a side is asked whatever it holds, unless the card is still in the cache', () => {
  const [holder, bluffer] = [poisoned({}), poisoned({}, 'hajr')];
  expect([bluffer.waitingFor, bluffer.waitingOn]).toEqual(['window', ['emperor']]);
  expect(bluffer.refused('emperor').rule).toBe('SEC-5');
  for (const viewer of ['guild', null] as const) expect(bluffer.view(viewer)).toEqual(holder.view(viewer));
  expect(revealed({}, {}, { windows: true, hands: { emperor: ['hajr'] } }).waitingFor).toBe('battle.traitor');
});

test('RCC-16 the Stone Burner, the Tooth, the Snooper and traitors come in that order', () => {
  const hands = { emperor: ['poison-tooth', card], guild: ['stone-burner'] } satisfies Record<string, CardId[]>;
  const game = revealed({ weapon: 'poison-tooth' }, { weapon: 'stone-burner' }, { windows: true, hands });
  game.answer('guild', { effect: 'spare' }).answer('emperor').react('emperor');
  expect(game.waitingFor).toBe('battle.traitor');
  expect(alive(game.pass())).toEqual([false, false]);
});

test('RCC-15 RCC-16 the Voice forbids both uses, and its demand is met in the plan', () => {
  const voiced = (order: string) =>
    against('bene-gesserit').answer('bene-gesserit', { order, what: 'poison-defense' }).passWindows();
  expect(voiced('play').options('emperor', 'defense')).toEqual([card]);
  const game = voiced('not-play');
  expect(game.options('emperor', 'defense')).toEqual(['none']);
  expect(seal(game, plan('caid', 1), plan('alia', 1)).waitingFor).toBe('battle.traitor');
});

test('RCC-16 it may follow a Prescience answer of no defense', () => {
  const game = against('atreides').answer('atreides', { element: 'defense' }).passWindows();
  game.answer('emperor', { defense: 'none' }).passWindows();
  seal(game, plan('caid', 1), plan('gurney-halleck', 1)).react('emperor');
  expect(game.view().battle?.aggressor.plan?.defense).toBe(card);
});

test('RCC-15 TRE-17 it may not break a Truthtrance promise', () => {
  const game = table({ windows: true, hands: { emperor: [card], guild: ['truthtrance'] } }).passWindows();
  game.play('guild', 'truthtrance').passWindows();
  game.answer('guild', { target: 'emperor', subject1: 'plan-card', slot1: 'either', value1: 'kind:poison-defense' });
  game.answer('emperor', { answer: 'no' }).passWindows();
  expect(seal(game, plan('caid', 1), plan('staban-tuek', 1)).refused('emperor').rule).toBe('SEC-5');
});
