import type { FactionId } from '../../shared/factions.ts';
import { allianceEnded } from '../core/alliances.ts';
import type { Game } from '../kernel/game.ts';
import type { Plugin } from '../kernel/hooks.ts';
import { Mark } from '../kernel/marks.ts';
import { note, publicNotes } from '../kernel/notes.ts';
import { offer } from '../kernel/offers.ts';

interface Consent {
  /** Whether this faction is the owner's ally and has its agreement. */
  favours(game: Game, faction: FactionId): boolean;
  plugin: Plugin;
}

/** An owner's agreement to its ally using a power (ALL-4). It stands until the owner says otherwise. */
export function consentOf(owner: FactionId, kind: string, what: string, mayChange: (game: Game) => boolean): Consent {
  const withheld = new Mark(`withheld:${kind}`, 'game');
  const change = offer({
    kind,
    rule: 'ALL-4',
    title: `Allow or withhold your ally's ${what}`,
    available: (game, seat) => seat === owner && game.allyOf(seat) !== null && mayChange(game),
    form(form, game) {
      form.confirm(withheld.isSet(game) ? 'Allow' : 'Withhold');
      return null;
    },
    resolve(game, faction) {
      const allows = withheld.isSet(game);
      if (allows) withheld.clear(game);
      else withheld.add(game);
      game.log('ALL-4', `{faction} ${allows ? 'allows' : 'withholds'} its ally's ${what}.`, { faction });
    },
  });
  return {
    favours: (game, faction) => faction === game.allyOf(owner) && !withheld.isSet(game),
    plugin: [
      change,
      allianceEnded.add((game, side) => {
        if (side.includes(owner)) withheld.clear(game);
      }),
      publicNotes.add((game) =>
        withheld.isSet(game)
          ? [note('faction', kind, 'ALL-4', `{faction} withholds its ally's ${what}.`, { faction: owner })]
          : undefined,
      ),
    ],
  };
}
