import { MORITANI } from '../../factions/moritani/sheet.ts';
import type { Plugin } from '../../kernel/hooks.ts';
import { defineMoment, topics, windowFor } from '../../kernel/windows.ts';
import type { Kit } from '../../kit.ts';
import { keepPlayed, mayRetain, playedCardsStay, undecidedCards } from '../../phases/battle/discards.ts';
import { afterBattle } from '../../phases/battle/phase.ts';
import { retention } from '../../phases/battle/retention.ts';
import { findSide, sideFor } from '../../phases/battle/state.ts';
import { mightUse, type NexusEffect, nexusReaction } from './play.ts';

const EFFECT: NexusEffect = { card: MORITANI, role: 'secret-ally' };
const TOPIC = 'nexus-retention';
const TITLE = 'The loser may keep a played card with a Nexus card';
const retentionDue = defineMoment(TOPIC, { title: () => TITLE });

const secretAlly: Plugin = [
  topics.add({ topic: TOPIC, title: TITLE, faction: null }),
  mayRetain.add((game, may, { faction }) => may || mightUse(game, faction, EFFECT)),
  afterBattle.add((game) => game.next(windowFor(retentionDue())), 7),
  nexusReaction(retentionDue, EFFECT, {
    id: 'nexus.retain',
    rule: 'NEX-62',
    label: () => 'keep one card of the losing plan',
    // A winner has decided about all its cards by now, so only a loser is asked.
    asks(game, seat) {
      const side = findSide(game, seat);
      return side !== undefined && undecidedCards(game, side).length > 0;
    },
    form: (form, game, seat) =>
      form.one({ name: 'card', label: 'Card to keep', items: undecidedCards(game, sideFor(game, seat)) }),
    resolve(game, faction, card) {
      keepPlayed(game, { faction }, [card]);
      game.reveal(null, 'NEX-62', '{faction} keeps {card}.', { faction, card });
    },
  }),
];

/** The Moritani card's Secret Ally (NEX-62). */
export const losersCard: Kit = { always: [playedCardsStay, retention, secretAlly] };
