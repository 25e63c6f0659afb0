import type { FactionId } from '../../../shared/factions.ts';
import type { Game } from '../../kernel/game.ts';
import { LATE, type Plugin } from '../../kernel/hooks.ts';
import { Power } from '../../kernel/powers.ts';
import { NO_LIMIT, ownPrice, raisedLimit } from '../../phases/revival/allowance.ts';
import { liveRequest } from '../../phases/revival/requests.ts';
import { CHOAM } from './sheet.ts';

const power = new Power('choam.revival', {
  name: 'its cheap and unlimited revival',
  rule: 'CHO-36',
  lasts: 'phase',
  moot: (game) => !liveRequest(game),
});

function applies(game: Game, faction: FactionId): boolean {
  return faction === CHOAM && !power.isCancelled(game);
}

/** CHO-9. Once it is cancelled, any limit that the Tleilaxu or Recruits have raised is what remains (REC-7). */
export const choamRevival: Plugin = [
  power.listedFor(CHOAM),
  raisedLimit.add(
    (game, usual, faction) => (applies(game, faction) ? { limit: NO_LIMIT, power: power.by(CHOAM) } : usual),
    LATE,
  ),
  ownPrice.add((game, usual, faction) =>
    applies(game, faction) ? { price: 1, power: power.by(CHOAM), rule: 'CHO-9' } : usual,
  ),
];
