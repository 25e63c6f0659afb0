import { traitorCards } from '../../core/conservation.ts';
import { extraLeaders, seizureGuard } from '../../core/leaders.ts';
import { type Plugin, refuse } from '../../kernel/hooks.ts';
import { knownPieces } from '../../kernel/secrets.ts';
import { outOfOrder } from '../../phases/revival/leaders.ts';
import { CHOAM } from './sheet.ts';

export const AUDITOR = 'auditor';

/** CHO-27 and CHO-31. */
export const auditor: Plugin = [
  extraLeaders.add({ id: AUDITOR, holder: CHOAM }),
  traitorCards.add((_game, cards) => [...cards, AUDITOR]),
  seizureGuard.add((_game, leader) =>
    leader === AUDITOR ? refuse('CHO-27', 'The Auditor serves only CHOAM.') : undefined,
  ),
  // Everyone knows that it is not the unnamed captive.
  knownPieces.add(() => [{ faction: CHOAM, piece: AUDITOR }]),
  outOfOrder.add((_game, rule, { id }) => (id === AUDITOR ? 'CHO-31' : rule)),
];
