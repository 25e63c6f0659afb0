import type { Refusal } from '../../../shared/forms.ts';
import { leaderState } from '../../core/leaders.ts';
import { revivalBan } from '../../core/tanks.ts';
import { worldsOf } from '../../core/worlds.ts';
import { DUKE, giveDuke } from '../../factions/duke/disc.ts';
import { ECAZ } from '../../factions/ecaz/sheet.ts';
import type { Game } from '../../kernel/game.ts';
import { type Plugin, refuse } from '../../kernel/hooks.ts';
import { ifSeated, type Kit } from '../../kit.ts';
import { currentBattle, findSide, sidesOf } from '../../phases/battle/state.ts';
import { occupiersOf } from '../homeworlds/occupation.ts';
import { nexusOffer } from './play.ts';

/** Until the reveal, any sealed plan that could hold him keeps him, since a refusal must not tell what is in it. */
function isCommitted(game: Game): boolean {
  const { alive, holder } = leaderState(game, DUKE);
  if (!alive) return sidesOf(game).some(({ plan, leaderKilled }) => leaderKilled && plan?.leader === DUKE);
  const plan = findSide(game, holder)?.plan;
  return Boolean(plan) && (currentBattle(game).stage === 'planning' || plan?.leader === DUKE);
}

function isWithOccupier(game: Game): boolean {
  const { alive, holder } = leaderState(game, DUKE);
  if (!alive || holder === null || worldsOf(game).length === 0) return false;
  return occupiersOf(game, 'planet-ecaz').includes(holder);
}

function refusal(game: Game): Refusal | undefined {
  if (isWithOccupier(game)) return refuse('NEX-56', 'The Duke cannot be taken from the Occupier of Ecaz or its ally.');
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
