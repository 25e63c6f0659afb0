import type { FactionId } from '../../../../shared/factions.ts';
import { drawTraitors, returnTraitors } from '../../../core/traitor-deck.ts';
import { without } from '../../../core/treachery.ts';
import { defineDecision } from '../../../kernel/decisions.ts';
import type { Game } from '../../../kernel/game.ts';
import { LATE, type Plugin, refuse } from '../../../kernel/hooks.ts';
import { Mark } from '../../../kernel/marks.ts';
import type { TraitorId } from '../../../kernel/state.ts';
import { plainStep } from '../../../kernel/steps.ts';
import { casualtiesTaken } from '../../../phases/battle/phase.ts';
import { winningSide } from '../../../phases/battle/state.ts';
import { traitorShown } from '../../../phases/battle/traitors.ts';
import { hasBattleEffect, hasPassive } from '../effects.ts';

const SKILL = 'rihani-decipherer';
const DRAWN = 2;

/** By faction and card. It outlasts `shownTraitors`, which a secret exchange wipes (NEX-29). */
const called = new Mark('traitor-called', 'game');

function neverCalled(game: Game, faction: FactionId, cards: readonly TraitorId[]): TraitorId[] {
  const { shownTraitors } = game.faction(faction);
  return cards.filter((card) => !shownTraitors.includes(card) && !called.isSet(game, `${faction}/${card}`));
}

// The cards just drawn are the last in the hand. Nothing that changes traitors can be played before the answer (TRE-14).
const exchange = defineDecision<{ old: TraitorId; unkept: TraitorId[] }>('skills.rihani-exchange', {
  rule: 'SKL-38',
  title: 'Rihani Decipherer: exchange a traitor card',
  form(form, game, seat) {
    const { traitors } = game.faction(seat);
    const drawn = traitors.slice(-DRAWN);
    form.confirm('Exchange');
    form.note('Everyone sees the card that you give up. The two that you drew stay secret.');
    const kept = form.one({ name: 'keep', label: 'Keep', items: drawn });
    const old = form.one({ name: 'give', label: 'Give up', items: neverCalled(game, seat, traitors.slice(0, -DRAWN)) });
    return kept && old && { old, unkept: without(drawn, kept) };
  },
  resolve(game, faction, { old, unkept }) {
    returnTraitors(game, faction, [old, ...unkept]);
    game.reveal(null, 'SKL-38', '{faction} gives up the traitor card of {leader} for a new one.', {
      faction,
      leader: old,
    });
    const leaders = game.faction(faction).traitors.slice(-1);
    game.reveal([faction], 'SKL-38', '{faction} keeps {leaders}.', { faction, leaders });
  },
});

const draw = defineDecision<boolean>('skills.rihani-draw', {
  rule: 'SKL-39',
  title: `Rihani Decipherer: draw ${DRAWN} traitor cards`,
  form(form, game, seat) {
    if (form.passes('Do not draw')) return false;
    if (neverCalled(game, seat, game.faction(seat).traitors).length === 0)
      return form.onlyPass(refuse('SKL-39', 'You have called every traitor that you hold.'));
    form.confirm('Draw');
    form.note('You must then keep one, in exchange for a card that you have never called.');
    return true;
  },
  resolve(game, faction, draws) {
    if (!draws) return;
    game.log('SKL-39', 'By its Rihani Decipherer, {faction} draws {count} traitor cards.', { faction, count: DRAWN });
    const leaders = drawTraitors(game, faction, DRAWN);
    game.reveal([faction], 'SKL-39', '{faction} draws {leaders}.', { faction, leaders });
    game.next(exchange.ask(faction));
  },
});

function look(game: Game, faction: FactionId): void {
  const { state, chance } = game;
  const leaders = chance.shuffled(state.traitorDeck).slice(0, DRAWN);
  if (leaders.length === 0) return;
  state.traitorDeck = chance.shuffled(state.traitorDeck);
  game.log('SKL-37', 'By its Rihani Decipherer, {faction} looks into the traitor deck.', { faction });
  game.reveal([faction], 'SKL-37', '{faction} sees in the traitor deck: {leaders}.', { faction, leaders });
}

const decipher = plainStep('skills.rihani', (game) => {
  const winner = winningSide(game);
  if (!winner) return;
  const { faction } = winner;
  if (hasPassive(game, faction, SKILL)) look(game, faction);
  const { traitors, shownTraitors } = game.faction(faction);
  const mayDraw = traitors.length > shownTraitors.length && game.state.traitorDeck.length >= DRAWN;
  if (mayDraw && hasBattleEffect(game, winner, SKILL)) game.next(draw.ask(faction));
});

/** SKL-37 to SKL-39, last in step 4 of CAL-1. Face Dancers are traitor cards, and need nothing of their own. */
export const rihaniDecipherer: Plugin = [
  traitorShown.add((game, { faction, leader }) => called.add(game, `${faction}/${leader}`)),
  casualtiesTaken.add((game) => game.next(decipher), LATE + 1),
];
