import type { TerritoryId } from '../../../../shared/board/index.ts';
import type { FactionId } from '../../../../shared/factions.ts';
import type { Refusal } from '../../../../shared/forms.ts';
import { capitalised, placeName } from '../../../../shared/names.ts';
import { forcesIn } from '../../../core/forces.ts';
import { deadForces } from '../../../core/tanks.ts';
import { reopen } from '../../../kernel/decisions.ts';
import type { Game } from '../../../kernel/game.ts';
import { LATE, type Plugin, refuse } from '../../../kernel/hooks.ts';
import { Mark } from '../../../kernel/marks.ts';
import { note, publicNotes } from '../../../kernel/notes.ts';
import { defineMoment, topics, windowFor } from '../../../kernel/windows.ts';
import { freeRate, freeRateOf, usualRoom } from '../../../phases/revival/allowance.ts';
import { isRevivalOpen, READY } from '../../../phases/revival/requests.ts';
import { wormComing, wormName, wormSpares } from '../../../phases/spice-blow.ts';
import { type NexusEffect, nexusOffer, nexusReaction } from '../play.ts';

const effect: NexusEffect = { card: 'fremen', role: 'secret-ally' };
const RATE = 3;
const RAISED = '{faction} has {count} free revivals this phase.';
const sheltered = new Mark('nexus-worm-shelter', 'action');
const raised = new Mark('nexus-free-revivals', 'phase');

const wormFeeds = defineMoment<{ place: TerritoryId }>('worm-feeds', {
  title: (game, { place }) => `${capitalised(wormName(game))} is about to devour ${placeName(place)}`,
});

function whyUseless(game: Game, seat: FactionId): Refusal | undefined {
  if (freeRateOf(game, seat) >= RATE) return refuse('NEX-26', `You already have ${RATE} free revivals.`);
  if (usualRoom(game, seat) <= 0) return refuse('NEX-26', 'You have reached the limit on revivals.');
  return freeRate.ask(game, RATE, seat) < RATE ? refuse('REV-6', 'You are denied all free revival.') : undefined;
}

/** NEX-25 and NEX-26. */
export const fremenSecretAlly: Plugin = [
  topics.add({ topic: 'worm-feeds', title: 'A worm is about to devour your forces', faction: null }),

  wormComing.add((game, { id }) => game.next(windowFor(wormFeeds({ place: id })))),
  nexusReaction(wormFeeds, effect, {
    id: 'nexus.survive-worm',
    rule: 'NEX-25',
    use: 'worm',
    label: () => 'your forces survive this worm',
    asks: (game, seat, { place }) => forcesIn(game, game.board.territory(place), seat).length > 0,
    form: () => null,
    resolve: (game, seat) => sheltered.add(game, seat),
  }),
  wormSpares.add((game, rule, faction) => (sheltered.isSet(game, faction) ? 'NEX-25' : rule)),

  nexusOffer(effect, {
    kind: 'nexus.free-revivals',
    rule: 'NEX-25',
    use: 'revival',
    title: `${RATE} free revivals`,
    featured: true,
    available: (game, seat) => isRevivalOpen(game) && deadForces(game, seat).length > 0,
    barred: whyUseless,
    form(form) {
      form.confirm('Play');
      form.note('Free revivals that you have taken count, and the usual limit holds.');
      return null;
    },
    resolve(game, faction) {
      raised.add(game, faction);
      game.log('NEX-26', RAISED, { faction, count: RATE });
      reopen(game, READY, [faction]);
    },
  }),
  // After any doubling, and before a denial (REV-6).
  freeRate.add((game, rate, faction) => (raised.isSet(game, faction) ? Math.max(rate, RATE) : rate), LATE),
  publicNotes.add((game) =>
    raised
      .factions(game)
      .map((faction) =>
        note('faction', 'free-revivals', 'NEX-26', RAISED, { faction, count: freeRateOf(game, faction) }),
      ),
  ),
];
