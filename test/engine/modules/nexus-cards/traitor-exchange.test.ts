import { expect, test } from 'vitest';
import type { Game } from '../../../../engine/kernel/game.ts';
import type { TraitorId } from '../../../../engine/kernel/state.ts';
import { swappedBefore } from '../../cards/richese/piles.ts';
import { type Position, plan } from '../../scenario.ts';
import { duel, held, seenBy, traitorsOf } from './duel.ts';

const [H, E, G, T] = ['harkonnen', 'emperor', 'guild', 'tleilaxu'] as const;
const [CUNNING, ALLY] = ['nexus.exchange-traitor', 'nexus.exchange-traitors'];

function onTop({ state }: Game, ...cards: TraitorId[]): void {
  state.traitorDeck = [...cards, ...state.traitorDeck.filter((card) => !cards.includes(card))];
}

const battle = (more: Partial<Position> = {}) =>
  duel([H, E, G], {
    nexusCards: { harkonnen: H },
    traitors: { harkonnen: ['bashar', 'burseg'] },
    arrange: (game) => onTop(game, 'caid'),
    ...more,
  });
const revealed = () => battle().answer(H, plan('feyd-rautha', 0)).answer(E, plan('caid', 4));

test('NEX-29 Harkonnen draws one and shuffles any one back, and alone sees either', () => {
  const game = battle({ phase: 'mentat', forces: {} }).play(H, CUNNING);
  expect(game.options(H, 'traitors')).toEqual(['bashar', 'burseg', 'caid']);
  expect(swappedBefore(game, H, { traitors: ['bashar'] })).toContain('traitors');
  game.answer(H, { traitors: ['bashar'] });
  expect([traitorsOf(game, H), held(game, H)]).toEqual([['burseg', 'caid'], undefined]);
  expect(game.state.traitorDeck).toContain('bashar');
  for (const viewer of [E, null]) expect(game.story(viewer).join()).not.toMatch(/Caid|Bashar/);
});

test('NEX-29 a card drawn after the reveal can be called at once', () => {
  const game = revealed()
    .pass(E)
    .play(H, CUNNING)
    .answer(H, { traitors: ['bashar'] });
  expect(swappedBefore(game, H, {})).toContain('traitors');
  expect(game.answer(H).story().join()).toMatch(/Harkonnen wins .* by treachery/);
});

test('NEX-29 the chance ends once Harkonnen has answered the traitor call', () => {
  expect(revealed().pass(H).offers(H)).not.toContain(CUNNING);
});

test('NEX-29 the table cannot tell whether a traitor that it has seen was the one given up', () => {
  const [kept, returned] = ['burseg', 'bashar'].map((card) =>
    battle({ arrange: (game) => game.faction(H).shownTraitors.push('bashar') })
      .play(H, CUNNING)
      .answer(H, { traitors: [card] }),
  );
  expect(kept && seenBy(kept, E)).toBe(returned && seenBy(returned, E));
});

test('NEX-30 in the Mentat Pause alone, the holder draws two and shuffles any two back', () => {
  const position: Partial<Position> = {
    nexusCards: { guild: H },
    traitors: { guild: ['bashar'] },
    arrange: (game) => onTop(game, 'caid', 'burseg'),
  };
  expect(duel([G, E], position).offers(G)).not.toContain(ALLY);
  const game = duel([G, E], { ...position, phase: 'mentat' }).play(G, ALLY);
  expect(game.refused(G, { traitors: ['caid'] }).reason).toMatch(/takes 2/);
  game.answer(G, { traitors: ['bashar', 'burseg'] });
  expect([traitorsOf(game, G), game.waitingFor]).toEqual([['caid'], 'mentat.ready']);
  expect(game.story(E).join()).not.toMatch(/Caid|Bashar|Burseg/);
});

test('NEX-30 NEX-31 the Tleilaxu keep Face Dancers, and cannot return a revealed one', () => {
  const game = duel([T, E], {
    phase: 'mentat',
    nexusCards: { tleilaxu: H },
    traitors: { tleilaxu: ['bashar', 'burseg', 'zoal'] },
    arrange(table) {
      table.faction(T).shownTraitors.push('bashar');
      onTop(table, 'caid', 'wykk');
    },
  }).play(T, ALLY);
  expect(game.options(T, 'traitors')).toEqual(['burseg', 'zoal', 'caid', 'wykk']);
  game.answer(T, { traitors: ['zoal', 'wykk'] });
  expect(traitorsOf(game, T)).toEqual(['bashar', 'burseg', 'caid']);
  expect(game.view().factions.find(({ id }) => id === T)?.shownTraitors).toEqual(['bashar']);
});
