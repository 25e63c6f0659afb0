import type { Answer } from '../../shared/forms.ts';
import type { Mind } from './mind.ts';

/** The part of an answer that a bot cares about, or undefined if it has no wish. */
export type Tactic<Thinker = Mind> = (mind: Thinker, topic?: string) => Answer | undefined;

/** What a bot knows how to do, by the kind of decision, the id of an offer or the id of a reaction (`id:topic` or `id`). */
export interface Repertoire<Thinker> {
  decisions?: Record<string, Tactic<Thinker>>;
  offers?: Record<string, Tactic<Thinker>>;
  reactions?: Record<string, Tactic<Thinker>>;
}

/** What bots know of one faction, card or module. */
export type Know = Repertoire<Mind>;
