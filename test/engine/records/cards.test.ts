import { expect, test } from 'vitest';
import { createBot } from '../../../engine/bots/index.ts';
import { without } from '../../../engine/core/treachery.ts';
import { apply, createGame, seatAccess, seedFrom, waitingSeats } from '../../../engine/index.ts';
import { Chance } from '../../../engine/kernel/chance.ts';
import { isOnRecord, recorder } from '../../../engine/records/index.ts';
import { cluesFrom } from '../../../engine/records/sightings.ts';
import { FACTION_IDS } from '../../../shared/factions.ts';
import { mayRead } from '../../../shared/log.ts';
import { allowedModules } from '../../../shared/modules.ts';

const [A, G, F] = ['atreides', 'guild', 'fremen'] as const;
const GAMES = 11;

function entry(heading: string, facts = {}) {
  const [rule, ...words] = heading.split(' ');
  return { rule, template: words.join(' '), facts };
}
const bought = (faction, card) => [
  entry('ATR-2 The card on auction is {card}.', { card }),
  entry('SEC-4 {faction} takes the card.', { faction }),
];
const gift = entry('MOR-10 {faction} gives {other} a card.', { faction: G, other: F });

test('ATR-2 an unseen gift turns what was known into what either may hold, until a hand is counted', () => {
  const clues = cluesFrom([...bought(G, 'lasgun'), gift], A);
  expect([clues.certain(G), clues.possible(G), clues.possible(F)]).toEqual([[], ['lasgun'], ['lasgun']]);
  clues.narrow(new Map([[G, 0]]));
  expect([clues.certain(F), clues.possible(G)]).toEqual([['lasgun'], []]);
});

test('ATR-2 a card that is shown again is not counted twice, and one discard takes one copy', () => {
  const plan = entry('BAT-6 {faction} reveals: {text}.', { faction: G, cards: ['shield'] });
  const log = [...bought(G, 'shield'), plan, ...bought(G, 'shield')];
  expect(cluesFrom(log, A).certain(G)).toEqual(['shield', 'shield']);
  const discard = entry('BAT-9 {faction} discards {cards}.', { faction: G, cards: ['shield'] });
  expect(cluesFrom([...log, discard], A).certain(G)).toEqual(['shield']);
});

/** Every other faction takes its turn at the table, and those that pass cards unseen come more often. */
function optionsOf(game: number) {
  const others = FACTION_IDS.filter((id) => id !== A);
  const traders = ['richese', 'harkonnen', 'ixians', 'choam', 'moritani'];
  const drawn = Chance.from(`seats ${game}`).shuffled(others);
  const picks = [A, others[game % others.length], traders[game % 5], traders[(game + 1) % 5], ...drawn];
  const seats = [...new Set(picks)].slice(0, 6).map((faction, circle) => ({ faction, circle }));
  return { rules: 'advanced', modules: allowedModules('advanced'), seats };
}

function faultsOf(record, state): string[] {
  const faults = record.hands.flatMap(({ faction, holds, unknown }) => {
    const { hand } = state.factions.find(({ id }) => id === faction);
    const isTrue = hand.reduce(without, holds).length === 0 && holds.length + unknown === hand.length;
    const missed = holds.reduce(without, hand);
    const isListed = record.unaccounted.reduce(without, missed).length === 0;
    return isTrue && isListed ? [] : [`${faction} holds ${hand}, not ${holds}`];
  });
  return state.treacheryDiscards.reduce(without, record.discards).length > 0 ? [...faults, 'discards'] : faults;
}

test('ATR-2 SEC-1 in whole games the record claims only what is held, and knows most cards', () => {
  const seen = { known: 0, unknown: 0, doubts: 0 };
  for (let game = 0; game < GAMES; game++) {
    const { state, log: opening } = createGame(optionsOf(game), seedFrom(`records ${game}`));
    const bot = createBot(game % 3 === 0 ? 'easy' : 'random', `records ${game}`);
    const log = [];
    const hands = () => JSON.stringify(state.factions.map(({ hand }) => hand));
    for (let fresh = opening, before = ''; !state.result; ) {
      const kept = fresh.filter((each) => mayRead(each, A) && isOnRecord(each, A));
      log.push(...kept);
      if (kept.length > 0 || before !== hands()) {
        const record = recorder(state, A)(log).cards;
        const faults = faultsOf(record, state);
        if (faults.length > 0) expect(faults, `game ${game}: ${JSON.stringify(fresh)}`).toEqual([]);
        for (const { holds, unknown, mayHold } of record.hands) {
          seen.known += holds.length;
          seen.unknown += unknown;
          seen.doubts += mayHold.length;
        }
      }
      before = hands();
      fresh = apply(state, bot.act(seatAccess(state, waitingSeats(state)[0]))).log;
    }
    expect(recorder(state, state.factions[1].id)(log).cards).toBeNull();
  }
  expect(seen.known).toBeGreaterThan(seen.unknown);
  expect(seen.doubts).toBeGreaterThan(0);
}, 120_000);
