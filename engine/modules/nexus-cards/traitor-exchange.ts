import type { FactionId } from '../../../shared/factions.ts';
import { plural } from '../../../shared/names.ts';
import { drawTraitors, returnTraitors } from '../../core/traitor-deck.ts';
import { HARKONNEN } from '../../factions/harkonnen/sheet.ts';
import { hiddenDancers } from '../../factions/tleilaxu/face-dancers.ts';
import { TLEILAXU } from '../../factions/tleilaxu/sheet.ts';
import { defineDecision, isAsking } from '../../kernel/decisions.ts';
import type { Form } from '../../kernel/form.ts';
import type { Game } from '../../kernel/game.ts';
import type { Plugin } from '../../kernel/hooks.ts';
import type { TraitorId } from '../../kernel/state.ts';
import { pending } from '../../kernel/steps.ts';
import { ifAbsent, ifSeated, joinKits, type Kit } from '../../kit.ts';
import { battles } from '../../phases/battle/state.ts';
import { askTraitors, TRAITOR_CALL } from '../../phases/battle/traitors.ts';
import { isMentatOpen } from '../../phases/mentat.ts';
import { isAtRest, nexusOffer } from './play.ts';

const giveBack = defineDecision<TraitorId[], { count: number; rule: string }>('nexus.return-traitors', {
  rule: 'NEX-29',
  title: (_game, { count }) => `Shuffle ${plural(count, 'traitor card')} back into the deck`,
  form(form, game, seat, { count }) {
    form.confirm('Shuffle back');
    // NEX-31.
    const items = seat === TLEILAXU ? hiddenDancers(game) : game.faction(seat).traitors;
    return form.some({ name: 'traitors', label: 'Give up', items }, count, count);
  },
  resolve(game, faction, leaders, { count, rule }) {
    returnTraitors(game, faction, leaders);
    // The table can no longer be sure of a traitor that it once saw. Revealed Face Dancers stay face up.
    if (faction !== TLEILAXU) game.faction(faction).shownTraitors = [];
    game.log(rule, '{faction} shuffles {text} back into the deck.', { faction, text: plural(count, 'traitor card') });
    game.reveal([faction], rule, '{faction} gives up {leaders}.', { faction, leaders });
  },
});

function drawForm(form: Form): null {
  form.confirm('Draw');
  form.note('You see what you draw, and then choose what to shuffle back.');
  return null;
}

function exchange(game: Game, faction: FactionId, count: number, rule: string): void {
  const leaders = drawTraitors(game, faction, count);
  game.reveal([faction], rule, '{faction} draws from the traitor deck: {leaders}.', { faction, leaders });
  game.next(giveBack.ask(faction, { count: leaders.length, rule }));
}

/** "At any time", which for this card runs on past the reveal until Harkonnen answers the traitor call (BAT-24). */
function isInTime(game: Game, seat: FactionId): boolean {
  const stage = battles(game).current?.stage;
  if (stage === 'revealed') return pending(game, askTraitors) > 0 || isAsking(game, TRAITOR_CALL, seat);
  return stage !== 'paid';
}

const cunning: Plugin = [
  nexusOffer(
    { card: HARKONNEN, role: 'cunning' },
    {
      kind: 'nexus.exchange-traitor',
      rule: 'NEX-29',
      title: 'draw a traitor card, and shuffle one back',
      available: (game, seat) => isAtRest(game) && isInTime(game, seat),
      form: drawForm,
      resolve: (game, seat) => exchange(game, seat, 1, 'NEX-29'),
    },
  ),
];

const secretAlly: Plugin = [
  nexusOffer(
    { card: HARKONNEN, role: 'secret-ally' },
    {
      kind: 'nexus.exchange-traitors',
      rule: 'NEX-30',
      title: 'draw 2 traitor cards, and shuffle 2 back',
      featured: true,
      available: isMentatOpen,
      form: drawForm,
      resolve: (game, seat) => exchange(game, seat, 2, 'NEX-30'),
    },
  ),
];

/** The Harkonnen card's Cunning and Secret Ally (NEX-29 to NEX-31). */
export const traitorExchange: Kit = joinKits(
  ifSeated(HARKONNEN, { always: [cunning] }),
  ifAbsent(HARKONNEN, { always: [secretAlly] }),
);
