import type { CardId } from '../../../shared/cards.ts';
import { nameOf } from '../../../shared/names.ts';
import { sideOf } from '../../core/alliances.ts';
import { handOver, hasCards } from '../../core/treachery.ts';
import { defineDecision } from '../../kernel/decisions.ts';
import type { Game } from '../../kernel/game.ts';
import { type Plugin, refuse } from '../../kernel/hooks.ts';
import { Mark } from '../../kernel/marks.ts';
import { Power, usePower } from '../../kernel/powers.ts';
import { plainStep } from '../../kernel/steps.ts';
import { phaseCloses } from './phase-end.ts';
import { CHOAM } from './sheet.ts';

const power = new Power('choam.swap', { name: 'its swap of a card with its ally', rule: 'CHO-36', lasts: 'use' });
/** Set as soon as both agree, so a stopped swap is the turn's swap (CHO-37). */
const agreed = new Mark('choam-swap', 'turn');
const proposed = new Mark('choam-swap-proposed', 'phase');

function bothHaveCards(game: Game): boolean {
  return game.allyOf(CHOAM) !== null && sideOf(game, CHOAM).every((faction) => hasCards(game, faction));
}

const pick = defineDecision<CardId | null>('choam.swap-card', {
  rule: 'CHO-33',
  manner: 'sealed',
  title: 'Choose a card to swap',
  form(form, game, seat) {
    if (!hasCards(game, seat)) {
      return form.passes('Continue') ? null : form.onlyPass(refuse('CHO-33', 'You have no card left to give.'));
    }
    form.confirm('Give');
    return form.one({ name: 'card', label: 'Card for your ally', items: [...new Set(game.faction(seat).hand)] });
  },
  settle(game, [first, second]) {
    if (!first?.choice || !second?.choice) {
      game.reveal(null, 'CHO-33', 'The swap lapses, since a card for it is gone.');
      return;
    }
    game.log('CHO-33', '{faction} and {other} swap a card.', { faction: first.seat, other: second.seat });
    handOver(game, first.seat, second.seat, [first.choice], 'CHO-33');
    handOver(game, second.seat, first.seat, [second.choice], 'CHO-33');
  },
});

const askCards = plainStep('choam.swap', (game) => {
  if (bothHaveCards(game)) game.next(pick.ask(sideOf(game, CHOAM)));
});

const agree = defineDecision<boolean>('choam.swap-agree', {
  rule: 'CHO-33',
  title: `Swap a card with ${nameOf(CHOAM)}`,
  form(form) {
    form.confirm('Agree');
    form.note('Each of you then chooses one card to give, and only you two see them.');
    return !form.passes('Decline');
  },
  resolve(game, faction, agrees) {
    game.log('ALL-4', `{faction} ${agrees ? 'agrees' : 'declines'} to swap a card.`, { faction });
    if (!agrees) return;
    agreed.add(game);
    usePower(game, power.by(CHOAM), askCards);
  },
});

/** CHO-33. */
export const allySwap: Plugin = [
  power.listedFor(CHOAM),
  phaseCloses.reaction({
    id: 'choam.swap',
    label: () => 'Ask your ally to swap one card each (once a turn)',
    asks: (game, seat) => seat === CHOAM && !agreed.isSet(game) && !proposed.isSet(game) && bothHaveCards(game),
    able: () => true,
    form: (_form, game, seat) => game.allyOf(seat) ?? undefined,
    resolve(game, _seat, ally) {
      proposed.add(game);
      game.next(agree.ask(ally));
    },
  }),
];
