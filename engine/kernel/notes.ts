import type { FactionId } from '../../shared/factions.ts';
import type { Facts } from '../../shared/log.ts';
import type { ModuleCard, Note, Token } from '../../shared/view.ts';
import { Survey } from './hooks.ts';

/** What a plug-in adds to everyone's view. */
export const publicNotes = new Survey<Note>();
/** What a plug-in adds to one seat's view. */
export const seatNotes = new Survey<Note, FactionId>();

/** The markers that a plug-in has on the map, as one viewer knows them. */
export const mapTokens = new Survey<Token, FactionId | null>();

/** The cards of a module that factions hold, as one viewer knows them. */
export const moduleCards = new Survey<ModuleCard, FactionId | null>();

export function note(area: Note['area'], topic: string, rule: string, template: string, facts: Facts = {}): Note {
  return { area, topic, rule, template, facts };
}
