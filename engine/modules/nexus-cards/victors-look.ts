import { CHOAM } from '../../factions/choam/sheet.ts';
import { pickUnplayed, unplayedCount, watchDiscards } from '../../factions/choam/unplayed.ts';
import type { Game } from '../../kernel/game.ts';
import type { Plugin } from '../../kernel/hooks.ts';
import { defineMoment, topics, windowFor } from '../../kernel/windows.ts';
import { afterBattle } from '../../phases/battle/phase.ts';
import { battles, opponentOf, type Side, winningSide } from '../../phases/battle/state.ts';
import { nexusReaction } from './play.ts';

const TOPIC = 'nexus-audit';
const TITLE = "The winner may see one of the loser's cards with a Nexus card";
const lookDue = defineMoment(TOPIC, { title: () => TITLE });

function losingSide(game: Game): Side | undefined {
  const winner = battles(game).current && winningSide(game);
  return winner ? opponentOf(game, winner) : undefined;
}

/** The battle half of the CHOAM card's Secret Ally (NEX-48). */
export const victorsLook: Plugin = [
  topics.add({ topic: TOPIC, title: TITLE, faction: null }),
  watchDiscards(losingSide),
  afterBattle.add((game) => game.next(windowFor(lookDue())), 11),
  nexusReaction(
    lookDue,
    { card: CHOAM, role: 'secret-ally' },
    {
      id: 'nexus.audit',
      rule: 'NEX-48',
      use: 'look',
      label: () => 'see a random card that the loser did not play',
      asks: (game, faction) =>
        winningSide(game)?.faction === faction && unplayedCount(game, opponentOf(game, { faction })) > 0,
      form: () => null,
      resolve(game, faction) {
        const loser = opponentOf(game, { faction });
        const other = loser.faction;
        game.log('NEX-48', '{faction} sees one card of {other}.', { faction, other, use: 'look' });
        game.reveal([faction], 'NEX-48', '{other} holds {cards}.', {
          other,
          cards: pickUnplayed(game, loser, 1),
          use: 'look',
        });
      },
    },
  ),
];
