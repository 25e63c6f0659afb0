import { RESERVES } from '../../../shared/forces.ts';
import { FREMEN } from '../../factions/fremen/sheet.ts';
import { declareRide, mayRide, type Ride, rideFields, ridersIn } from '../../factions/fremen/worm-ride.ts';
import { defineDecision } from '../../kernel/decisions.ts';
import type { Game } from '../../kernel/game.ts';
import { LATE, type Plugin } from '../../kernel/hooks.ts';
import { Mark } from '../../kernel/marks.ts';
import { plainStep } from '../../kernel/steps.ts';
import { ifSeated, joinKits, type Kit } from '../../kit.ts';
import { blowOver, callNexus, noNexusDue, raiseWorm, strangeWorm, wormReplaced } from '../../phases/spice-blow.ts';
import { specialSpiceCards, spiceDeck } from '../../phases/spice-deck.ts';

const GREAT_MAKER = 'great-maker';
const NAME = 'the Great Maker';

/** Set from the turning of its card until it has fed. */
const rising = new Mark('great-maker-rising', 'phase');
/** Set for the rest of the blow, unless something took its place. */
const appeared = new Mark('great-maker-appeared', 'phase');
const ayes = new Mark('great-maker-ayes', 'phase');

const subside = plainStep('great-maker.subside', (game) => rising.clear(game));

function votesNeeded(game: Game): number {
  return Math.floor(game.order.length / 2) + 1;
}

const vote = defineDecision<boolean>('great-maker.vote', {
  rule: 'DIS-8',
  title: 'The Great Maker: vote on holding a Nexus',
  form(form, game) {
    form.confirm('Vote yes');
    form.note(`A Nexus needs ${votesNeeded(game)} votes, and has ${ayes.count(game)} so far.`);
    return !form.passes('Vote no');
  },
  resolve(game, faction, isFor) {
    if (isFor) ayes.add(game);
    game.log('DIS-8', `{faction} votes ${isFor ? 'for' : 'against'} a Nexus.`, { faction, use: isFor ? 'yes' : 'no' });
  },
});

const countVotes = plainStep('great-maker.count', (game) => {
  const count = ayes.count(game);
  const passes = count >= votesNeeded(game);
  ayes.clear(game);
  game.log('DIS-8', `The vote ${passes ? 'passes' : 'fails'}, {count} to {amount}.`, {
    count,
    amount: game.order.length - count,
    use: passes ? 'passed' : 'failed',
  });
  if (passes) callNexus(game);
});

const card: Plugin = [
  specialSpiceCards.add({
    id: GREAT_MAKER,
    name: NAME,
    turned(game, pile) {
      spiceDeck(game).piles[pile]?.cards.push(GREAT_MAKER);
      game.reveal(null, 'DIS-7', 'The Great Maker is turned.');
      rising.add(game);
      if (!wormReplaced.ask(game, null, pile)) appeared.add(game);
      raiseWorm(game, pile);
      game.next(subside);
    },
  }),
  strangeWorm.add((game, name) => (rising.isSet(game) ? NAME : name)),
  noNexusDue.add((game) => {
    if (appeared.isSet(game)) game.next(...game.order.map((seat) => vote.ask(seat)), countVotes);
  }),
  blowOver.add((game) => appeared.clear(game), LATE),
];

const chooseRide = defineDecision<Ride | null>('great-maker.ride', {
  rule: 'DIS-9',
  title: 'Ride the Great Maker from your reserves',
  form: (form, game) => (form.passes('Stay') ? null : rideFields(form, game, RESERVES)),
  resolve(game, _seat, choice) {
    if (choice) declareRide(game, choice, 'DIS-9');
  },
});

// It follows the blow's other rides, so that nobody rides twice.
const ride: Plugin = [
  blowOver.add((game) => {
    const canRide = mayRide.ask(game, true) && ridersIn(game, RESERVES).length > 0;
    if (appeared.isSet(game) && canRide) game.next(chooseRide.ask(FREMEN));
  }),
];

/** DIS-7 to DIS-11. */
export const greatMaker: Kit = joinKits({ always: [card] }, ifSeated(FREMEN, { always: [ride] }));
