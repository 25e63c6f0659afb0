import { CARDS, type CardId } from '../../../../shared/cards.ts';
import { PASS } from '../../../../shared/forms.ts';
import type { Know } from '../../know.ts';
import { strengthOf } from '../../mind.ts';

function isNotChemistry(defense: CardId | null): boolean {
  return defense !== 'chemistry';
}

function isNoShield(defense: CardId | null): boolean {
  return !(defense && CARDS[defense].shield);
}

export const ixCards: Know = {
  cards: {
    'poison-tooth': { worth: 3, kills: isNotChemistry, killsOwn: isNotChemistry, spent: true },
    'artillery-strike': { worth: 3, kills: isNoShield, killsOwn: isNoShield, silences: true, spent: true },
  },

  decisions: {
    'poison-tooth': (mind) => {
      const { aggressor, defender } = mind.table.battle ?? {};
      const [own, foe] = aggressor?.faction === mind.me ? [aggressor, defender] : [defender, aggressor];
      const loss = own?.plan?.defense === 'chemistry' ? 0 : strengthOf(own?.plan?.leader ?? undefined);
      return strengthOf(foe?.plan?.leader ?? undefined) > loss ? {} : PASS;
    },
  },
  reactions: {
    amal: (mind) => (mind.table.phase === 'bidding' && mind.own.spice <= 3 ? {} : undefined),
    harvester: (mind) => (mind.chance.happens(0.3) ? {} : undefined),
    thumper: (mind) => {
      const space = mind.board.findSpace(mind.table.decks.lastBlows[0] ?? '');
      const { own = 0, ally = 0, enemy = 0 } = space ? mind.presence(space.territory) : {};
      return mind.table.turn > 1 && enemy > own + ally ? {} : undefined;
    },
  },
};
