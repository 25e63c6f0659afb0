import type { Refusal } from '../../../shared/forms.ts';
import { leaderState } from '../../core/leaders.ts';
import { revivalBan } from '../../core/tanks.ts';
import { DUKE, dukeClaimGuard, giveDuke } from '../../factions/duke/disc.ts';
import { ECAZ } from '../../factions/ecaz/sheet.ts';
import type { Game } from '../../kernel/game.ts';
import { type Plugin, refuse } from '../../kernel/hooks.ts';
import { ifSeated, type Kit } from '../../kit.ts';
import { findSide, sidesOf } from '../../phases/battle/state.ts';
import { nexusOffer } from './play.ts';

/** What a sealed plan holds is secret, so any that could hold him keeps him until its battle is over. */
function isCommitted(game: Game): boolean {
  const { alive, holder } = leaderState(game, DUKE);
  return alive
    ? Boolean(findSide(game, holder)?.plan)
    : sidesOf(game).some(({ plan, leaderKilled }) => leaderKilled && plan?.leader === DUKE);
}

function refusal(game: Game): Refusal | undefined {
  if (dukeClaimGuard.check(game)) return refuse('NEX-56', 'The Duke cannot be taken while Ecaz is occupied.');
  if (isCommitted(game)) return refuse('NEX-56', 'The Duke cannot be taken from a side that has sealed its plan.');
  return leaderState(game, DUKE).alive ? undefined : revivalBan.check(game, ECAZ);
}

const cunning: Plugin = [
  nexusOffer(
    { card: ECAZ, role: 'cunning' },
    {
      kind: 'nexus.take-duke',
      rule: 'NEX-55',
      title: 'take Duke Vidal for this turn',
      anyTime: true,
      available(game) {
        const { alive, holder } = leaderState(game, DUKE);
        return !alive || holder !== ECAZ;
      },
      barred: refusal,
      form(form) {
        form.confirm('Take the Duke');
        form.note('He comes alive from wherever he is, and is set aside when the turn ends.');
        return null;
      },
      resolve(game, seat) {
        leaderState(game, DUKE).alive = true;
        giveDuke(game, seat, { rule: 'NEX-55', endsWithTurn: true, outlastsBattles: true });
      },
    },
  ),
];

/** NEX-55 and NEX-56. */
export const ecazCunning: Kit = ifSeated(ECAZ, { always: [cunning] });
