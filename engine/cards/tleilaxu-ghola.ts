import { canReviveFreely, freeRevivalFields, revivalBan, reviveFreely } from '../core/tanks.ts';
import { canPlay, inDeck, playCard } from '../core/treachery.ts';
import { type Plugin, Trigger } from '../kernel/hooks.ts';
import { offer } from '../kernel/offers.ts';

const card = 'tleilaxu-ghola';
const MOST_FORCES = 5;

export const gholaPlayed = new Trigger();

export const tleilaxuGhola: Plugin = [
  inDeck(card),
  offer({
    kind: card,
    rule: 'TRE-12',
    title: 'Play Tleilaxu Ghola',
    anyTime: true,
    available: (game, seat) => canPlay(game, seat, card) && canReviveFreely(game, seat),
    barred: (game, seat) => revivalBan.check(game, seat),
    form: (form, game, seat) => freeRevivalFields(form, game, seat, MOST_FORCES),
    resolve(game, faction, revival) {
      playCard(game, faction, card, 'TRE-12');
      reviveFreely(game, faction, revival, 'TRE-12');
      gholaPlayed.fire(game);
    },
  }),
];
