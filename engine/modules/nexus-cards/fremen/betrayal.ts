import type { Facts } from '../../../../shared/log.ts';
import { marchPower } from '../../../factions/fremen/movement.ts';
import { FREMEN } from '../../../factions/fremen/sheet.ts';
import { mayRide, rideDeclared } from '../../../factions/fremen/worm-ride.ts';
import type { Plugin } from '../../../kernel/hooks.ts';
import { Mark } from '../../../kernel/marks.ts';
import { note, publicNotes } from '../../../kernel/notes.ts';
import { isLive, powerAnnounced } from '../../../kernel/powers.ts';
import { topics } from '../../../kernel/windows.ts';
import { type NexusEffect, nexusReaction } from '../play.ts';

const effect: NexusEffect = { card: FREMEN, role: 'betrayal' };
const grounded = new Mark('nexus-no-rides', 'turn');
const NO_RIDES = '{faction} may ride no worm this turn.';
const NO_MARCH = '{faction} has no move of two territories this phase.';
const facts: Facts = { faction: FREMEN };

/** NEX-22. */
export const fremenBetrayal: Plugin = [
  topics.add({ topic: 'worm-ride', title: 'Fremen ride a worm', faction: FREMEN }),

  nexusReaction(rideDeclared, effect, {
    id: 'nexus.stop-rides',
    rule: 'NEX-22',
    use: 'ride',
    label: () => 'stop this ride, and any other this turn',
    asks: (game) => !grounded.isSet(game),
    form: () => null,
    resolve(game) {
      grounded.add(game);
      game.log('NEX-22', NO_RIDES, facts);
    },
  }),
  mayRide.add((game, may) => may && !grounded.isSet(game)),

  nexusReaction(powerAnnounced, effect, {
    id: 'nexus.stop-march',
    rule: 'NEX-22',
    use: 'move',
    label: () => 'stop their move of two territories for this phase',
    asks: (game, _seat, use) => use.power === marchPower.id && isLive(game, use),
    form: () => null,
    resolve(game) {
      marchPower.suspend(game);
      game.log('NEX-22', NO_MARCH, facts);
    },
  }),

  publicNotes.add((game) => [
    ...(grounded.isSet(game) ? [note('faction', 'no-rides', 'NEX-22', NO_RIDES, facts)] : []),
    ...(marchPower.isSuspended(game) ? [note('faction', 'no-march', 'NEX-22', NO_MARCH, facts)] : []),
  ]),
];
