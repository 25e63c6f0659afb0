import type { FactionId } from '../../../shared/factions.ts';
import { isAsking } from '../../kernel/decisions.ts';
import type { Game } from '../../kernel/game.ts';
import type { Plugin } from '../../kernel/hooks.ts';
import { Mark } from '../../kernel/marks.ts';
import { note, publicNotes } from '../../kernel/notes.ts';
import { SHIP } from '../../phases/shipment/ship.ts';
import { type NexusEffect, nexusOffer } from './play.ts';

interface TermsSpec {
  kind: string;
  rule: string;
  title: string;
  /** Completes "It may …". */
  text: string;
  helps?(game: Game, seat: FactionId): boolean;
}

export interface ShipmentTerms {
  plugin: Plugin;
  holdFor(game: Game, faction: FactionId): boolean;
}

/** A card that its holder plays while choosing a shipment. Its terms last, should the shipment be declared again. */
export function shipmentTerms(effect: NexusEffect, { kind, rule, title, text, helps }: TermsSpec): ShipmentTerms {
  const played = new Mark(kind, 'phase');
  return {
    holdFor: (game, faction) => played.isSet(game, faction),
    plugin: [
      nexusOffer(effect, {
        kind,
        rule,
        title,
        featured: true,
        available: (game, seat) => isAsking(game, SHIP, seat) && (helps?.(game, seat) ?? true),
        form(form) {
          form.confirm('Play the card');
          form.note(`You may then ${text}.`);
          return null;
        },
        resolve: (game, faction) => played.add(game, faction),
      }),
      publicNotes.add((game) =>
        game.order
          .filter((faction) => played.isSet(game, faction) && isAsking(game, SHIP, faction))
          .map((faction) => note('faction', 'shipment-terms', rule, '{faction} may {text}.', { faction, text })),
      ),
    ],
  };
}
