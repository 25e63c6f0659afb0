import type { FactionId } from '../../../shared/factions.ts';
import { Guard } from '../../kernel/hooks.ts';

/** May keep a combatant's dial and support from Prescience and the special Karama. Judged on public facts. */
export const dialGuard = new Guard<FactionId>();
