import type { CardId } from '../../../../shared/cards.ts';
import type { FactionId } from '../../../../shared/factions.ts';
import { nameOf } from '../../../../shared/names.ts';
import { defineDecision } from '../../../kernel/decisions.ts';
import type { Plugin } from '../../../kernel/hooks.ts';
import { Power, usePower } from '../../../kernel/powers.ts';
import { defineStep, plainStep } from '../../../kernel/steps.ts';
import { keepPlayed, mayRetain, undecidedCards } from '../../../phases/battle/discards.ts';
import { afterBattle } from '../../../phases/battle/phase.ts';
import { findSide, sideFor } from '../../../phases/battle/state.ts';
import { MORITANI } from '../sheet.ts';

const power = new Power('moritani.retention', { name: "its ally's keeping of a card", rule: 'MOR-28', lasts: 'use' });

const keep = defineStep<{ faction: FactionId; card: CardId }>('moritani.retain', (game, { faction, card }) => {
  keepPlayed(game, { faction }, [card]);
  game.log('MOR-27', '{faction} keeps {card}, as the ally of {other}.', { faction, card, other: MORITANI });
});

const choose = defineDecision<CardId | null>('moritani.retention', {
  rule: 'MOR-27',
  title: 'Keep one card of the losing plan',
  form(form, game, seat) {
    if (form.passes('Discard all')) return null;
    form.confirm('Keep');
    return form.one({ name: 'card', label: 'Card to keep', items: undecidedCards(game, sideFor(game, seat)) });
  },
  resolve(game, faction, card) {
    if (card) usePower(game, power.by(MORITANI, { detail: nameOf(card) }), keep({ faction, card }));
  },
});

// A winner has decided about all its cards by now, so only a loser is asked.
const offerRetention = plainStep('moritani.offer-retention', (game) => {
  const side = findSide(game, game.allyOf(MORITANI));
  if (side && undecidedCards(game, side).length > 0) game.next(choose.ask(side.faction));
});

/** MOR-27, MOR-28. */
export const allyRetention: Plugin = [
  power.listedFor(MORITANI),
  mayRetain.add((game, may, { faction }) => may || faction === game.allyOf(MORITANI)),
  afterBattle.add((game) => game.next(offerRetention), 7),
];
