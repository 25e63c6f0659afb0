import type { FactionId } from '../../../shared/factions.ts';
import { defineDecision } from '../../kernel/decisions.ts';
import type { Game } from '../../kernel/game.ts';
import { LATE, type Plugin } from '../../kernel/hooks.ts';
import { Mark } from '../../kernel/marks.ts';
import { plainStep } from '../../kernel/steps.ts';
import { nexusCalled } from '../../phases/spice-blow.ts';
import { phaseEnds } from '../../phases/turn.ts';
import { dealNexusCard, discardNexusCard, holdsNexusCard } from './deck.ts';

interface Draw {
  redrawsOwn: boolean;
}

const occurred = new Mark('nexus-occurred', 'phase');

function drawFor(game: Game, faction: FactionId, { redrawsOwn }: Draw): void {
  if (holdsNexusCard(game, faction)) {
    discardNexusCard(game, faction);
    game.reveal(null, 'NEX-2', '{faction} discards its Nexus card and draws another.', { faction, use: 'swap' });
  } else game.reveal(null, 'NEX-2', '{faction} draws a Nexus card.', { faction, use: 'draw' });

  let other = dealNexusCard(game, faction);
  const redraws = redrawsOwn && other === faction;
  while (redraws && other === faction) {
    discardNexusCard(game, faction);
    other = dealNexusCard(game, faction);
  }
  // One entry either way, so that not even the length of the log tells of a redraw (NEX-8).
  const lead = redraws ? '{faction} discards its own card, and' : '{faction}';
  game.reveal([faction], redraws ? 'NEX-4' : 'NEX-5', `${lead} receives the {other} Nexus card.`, { faction, other });
}

const draw = defineDecision<Draw | null>('nexus-cards.draw', {
  rule: 'NEX-2',
  manner: 'sealed',
  title: 'Draw a Nexus card',
  form(form, game, seat) {
    const holds = holdsNexusCard(game, seat);
    if (form.passes(holds ? 'Keep your card' : 'Do not draw')) return null;
    form.confirm(holds ? 'Discard it and draw' : 'Draw');
    form.note('The card stays secret until you play it. You lose it if you join an alliance.');
    return { redrawsOwn: form.flag('redraw', "If I draw my own faction's card, discard it and draw again") };
  },
  resolve(game, seat, choice) {
    if (choice) drawFor(game, seat, choice);
  },
});

const offerDraws = plainStep('nexus-cards.offer-draws', (game) => {
  const unallied = game.order.filter((seat) => !game.allyOf(seat));
  if (unallied.length < game.order.length) game.next(draw.ask(unallied));
});

/** NEX-2, NEX-4 and NEX-5. */
export const nexusDraws: Plugin = [
  nexusCalled.add((game) => occurred.add(game)),
  phaseEnds.add((game) => {
    if (occurred.isSet(game)) game.next(offerDraws);
  }, LATE),
];
