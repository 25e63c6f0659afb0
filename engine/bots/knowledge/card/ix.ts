import { PASS } from '../../../../shared/forms.ts';
import { strengthOf } from '../../easy/battle.ts';
import type { Know } from '../../know.ts';

export const ixCards: Know = {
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
