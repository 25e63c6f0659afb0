import type { FactionId } from '../../../shared/factions.ts';
import { nameOf } from '../../../shared/names.ts';
import { canUseSpecial, isSpecialSpent, playSpecial } from '../../cards/karama/special.ts';
import { revivalBan } from '../../core/tanks.ts';
import { EARLY, invariants, type Plugin, refuse } from '../../kernel/hooks.ts';
import { Mark } from '../../kernel/marks.ts';
import { note, publicNotes } from '../../kernel/notes.ts';
import { offer } from '../../kernel/offers.ts';
import { defineStep } from '../../kernel/steps.ts';
import { revivalMatters } from '../../phases/revival/phase.ts';
import {
  isRevivalOpen,
  isRevivalPending,
  liveRequest,
  revivalRequested,
  stopRequest,
} from '../../phases/revival/requests.ts';
import { TLEILAXU } from './sheet.ts';

const ID = 'tleilaxu.special';
const banned = new Mark('revival-banned', 'phase');

const ban = defineStep<{ other: FactionId }>(ID, (game, { other }) => {
  banned.add(game, other);
  game.log('TLE-30', '{faction} forbids {other} any revival for the rest of this phase.', { faction: TLEILAXU, other });
  if (!isRevivalPending(game)) return;
  stopRequest(game);
  game.log('TLE-35', 'The request of {faction} is stopped, and costs nothing.', { faction: other });
});

/** TLE-30 to TLE-41. The quiet use and the interrupting one are separate plays, so one never turns into the other. */
export const tleilaxuSpecial: Plugin = [
  revivalMatters.add((game, matters) => matters || !isSpecialSpent(game, TLEILAXU)),
  revivalBan.add((game, faction) =>
    banned.isSet(game, faction)
      ? refuse('TLE-30', 'The Tleilaxu have stopped your revivals for this phase.')
      : undefined,
  ),
  offer({
    kind: ID,
    rule: 'TLE-32',
    title: "Special Karama: stop one faction's revivals",
    featured: true,
    available: (game, seat) => seat === TLEILAXU && game.state.phase === 'revival' && canUseSpecial(game, seat),
    barred: (game) =>
      isRevivalOpen(game)
        ? undefined
        : refuse('TLE-34', 'Something is pending, so nothing is spent. Answer that first.'),
    form(form, game) {
      form.confirm('Stop their revivals');
      return form.one({ name: 'target', label: 'Faction', items: game.order });
    },
    resolve: (game, seat, other) => playSpecial(game, seat, ban({ other })),
  }),
  revivalRequested.reaction({
    id: ID,
    rank: EARLY,
    label: (_game, { faction }) => `Special Karama: stop this and every other revival of ${nameOf(faction)}`,
    asks: (game, seat, { payer }) =>
      seat === TLEILAXU && payer !== seat && !isSpecialSpent(game, seat) && liveRequest(game) !== undefined,
    able: canUseSpecial,
    form: () => null,
    resolve: (game, seat, _choice, { faction }) => playSpecial(game, seat, ban({ other: faction })),
  }),
  publicNotes.add((game) =>
    banned
      .factions(game)
      .map((faction) =>
        note('faction', 'revival-banned', 'TLE-30', '{faction} cannot revive this phase.', { faction }),
      ),
  ),
  invariants.add((game) =>
    banned.factions(game).length > Number(isSpecialSpent(game, TLEILAXU))
      ? ['A ban on revival has no special Karama behind it.']
      : [],
  ),
];
