import { danceFoiled, dancerShown } from '../../../factions/tleilaxu/face-dance.ts';
import { TLEILAXU } from '../../../factions/tleilaxu/sheet.ts';
import type { Plugin } from '../../../kernel/hooks.ts';
import { topics } from '../../../kernel/windows.ts';
import { nexusReaction } from '../play.ts';

/** NEX-41. */
export const tleilaxuBetrayal: Plugin = [
  topics.add({ topic: 'face-dancer', title: 'A Face Dancer is revealed', faction: TLEILAXU }),
  nexusReaction(
    dancerShown,
    { card: TLEILAXU, role: 'betrayal' },
    {
      id: 'nexus.tleilaxu-betrayal',
      rule: 'NEX-41',
      label: () => 'the Face Dancer has no effect',
      asks: (game) => !danceFoiled.isSet(game),
      form: () => null,
      resolve(game, _seat, _choice, { leader }) {
        danceFoiled.add(game);
        game.log('NEX-41', 'The Face Dancer has no effect, though the card of {leader} stays revealed.', { leader });
      },
    },
  ),
];
