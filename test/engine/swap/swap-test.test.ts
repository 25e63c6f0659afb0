import { expect, test } from 'vitest';
import { createBot } from '../../../engine/bots/index.ts';
import { blankGame, gameOf } from '../../../engine/games.ts';
import { apply, seatAccess, seedFrom, waitingSeats } from '../../../engine/index.ts';
import { run } from '../../../engine/kernel/actions.ts';
import { Chance } from '../../../engine/kernel/chance.ts';
import { createRuleset, type Plugin, refuse } from '../../../engine/kernel/hooks.ts';
import { note, publicNotes, seatNotes } from '../../../engine/kernel/notes.ts';
import { offer } from '../../../engine/kernel/offers.ts';
import { Secret } from '../../../engine/kernel/secrets.ts';
import { sliceDefinitions } from '../../../engine/kernel/slices.ts';
import { defineMoment, windowFor } from '../../../engine/kernel/windows.ts';
import { currentAuction } from '../../../engine/phases/bidding/auction.ts';
import { cardBought, cardComesUp } from '../../../engine/phases/bidding/phase.ts';
import { startGame } from '../../../engine/phases/turn.ts';
import { pluginsFor } from '../../../engine/registry.ts';
import { neverSwapped, type Player, type SwapCounts, swapTest } from '../../../engine/swap/swap-test.ts';
import type { FactionId } from '../../../shared/factions.ts';
import { PASS } from '../../../shared/forms.ts';
import type { GameOptions } from '../../../shared/options.ts';
import { from, plan, scenario, type Table } from '../scenario.ts';

const OPTIONS: GameOptions = {
  rules: 'advanced',
  seats: (['atreides', 'emperor', 'harkonnen'] as const).map((faction, circle) => ({ faction, circle })),
};

/** Plays to the end of the first Bidding phase, with the swap test before every action. */
function playWith(planted: Plugin, player?: Player): SwapCounts {
  const game = blankGame(OPTIONS, seedFrom('planted'), createRuleset('planted', [...pluginsFor(OPTIONS), planted]));
  startGame(game);
  run(game);
  const [bot, chance, counts] = [createBot('easy', 'planted'), Chance.from('planted'), {}];
  for (
    let [seat] = waitingSeats(game.state);
    seat && game.state.phase !== 'shipment';
    [seat] = waitingSeats(game.state)
  ) {
    const action = bot.act(seatAccess(game.state, seat));
    if (!action) throw new Error('The bot found no answer.');
    swapTest(game, action, chance, counts, player);
    expect(apply(game.state, action).ok).toBe(true);
  }
  return counts;
}

const tell = defineMoment('test.tell', { title: () => 'A card has been bought' });

test('SEC-1 the rules as they are leak nothing, and their secrets are really swapped', () => {
  const counts = playWith([]);
  expect(neverSwapped(counts)).toEqual([]);
  for (const kind of [
    'hand',
    'spice',
    'traitors',
    'treachery-deck',
    'auction-card',
    'auction-row',
    'who-has-answered',
  ]) {
    expect(counts[kind]?.swapped, kind).toBeGreaterThan(0);
  }
});

test("a leaking field in everyone's view is caught", () => {
  const leak = publicNotes.add((game) => [
    note('table', 'leak', 'SEC-1', '{amount}', { amount: game.faction('emperor').spice }),
  ]);
  expect(() => playWith([leak])).toThrow(/leaks to spectators: the view has/);
});

test("a leaking field in one seat's view is caught", () => {
  const leak = seatNotes.add((game, seat) =>
    seat === 'emperor'
      ? [note('table', 'leak', 'SEC-1', '{leaders}', { leaders: game.faction('harkonnen').traitors })]
      : [],
  );
  expect(() => playWith([leak])).toThrow(/leaks to emperor: the view has/);
});

test('a refusal that tells a secret is caught', () => {
  const leak = offer({
    kind: 'test.leak',
    rule: 'SEC-1',
    title: 'Leak',
    available: (_game, seat) => seat === 'atreides',
    form: (form, game) => form.onlyPass(refuse('SEC-1', `The Emperor has only ${game.faction('emperor').spice}.`)),
    resolve() {},
  });
  expect(() => playWith([leak])).toThrow(/leaks to atreides: the quote for "test.leak"/);
});

test('a leaking log entry is caught, whether public or sent to the wrong seat', () => {
  const logged = cardComesUp.add((game) => game.log('SEC-1', 'It is {card}.', { card: currentAuction(game).card }));
  expect(() => playWith([logged])).toThrow(/leaks to \w+: the log says "It is /);
  const told = cardComesUp.add((game) =>
    game.tell(['emperor'], 'SEC-1', 'It is {card}.', { card: currentAuction(game).card }),
  );
  expect(() => playWith([told])).toThrow(/leaks to emperor: the log says "It is /);
});

test("SEC-5 a pause that only a card's holder gets is caught", () => {
  const holdersOnly = tell.reaction({
    id: 'test.tell',
    label: () => 'Play a Shield',
    asks: (game, seat) => game.faction(seat).hand.includes('shield'),
    able: () => true,
    form: () => null,
    resolve() {},
  });
  expect(() => playWith([holdersOnly, cardBought.add((game) => game.next(windowFor(tell())))])).toThrow(
    /A secret leaks to/,
  );
});

test('a bot that peeks at a secret is caught', () => {
  let peeked = 0;
  const keyhole = publicNotes.add((game) => {
    peeked = game.faction('emperor').spice;
    return undefined;
  });
  const newBot = () => ({
    act(seat) {
      const passes = seat.table.phase === 'bidding' && peeked > 5;
      return { seat: seat.faction, decision: seat.decision.id, answer: passes ? PASS : {} };
    },
  });
  expect(() => playWith([keyhole], { newBot, recall: null })).toThrow(/leaks to \w+: the bot's choice has/);
});

test('a secret that survives into an imagined game is caught', () => {
  const lazy = new Secret('lazy', ({ game, guide }) => {
    if (!guide) game.state.slices.storm.distance += 1;
  });
  const planted = sliceDefinitions.add({ name: 'storm', secrecy: { distance: lazy }, start() {} });
  expect(() => playWith([planted])).toThrow(/leaks to \w+: the imagined game has/);
});

test('a declared secret that is never really dealt again is reported', () => {
  const secrecy = { distance: 'public', dialers: new Secret('idle', () => {}) } as const;
  expect(neverSwapped(playWith([sliceDefinitions.add({ name: 'storm', secrecy, start() {} })]))).toEqual(['idle']);
});

test('a redeal that changes a public field is refused', () => {
  const careless = new Secret('careless', ({ game }) => {
    game.faction('emperor').bribes += 1;
  });
  const planted = sliceDefinitions.add({ name: 'storm', secrecy: { distance: careless }, start() {} });
  expect(() => playWith([planted])).toThrow('A redeal changed state.factions.bribes, which is declared public.');
});

function swappedAt(table: Table, seat: FactionId): string[] {
  const counts: SwapCounts = {};
  const next = { seat, decision: table.decisionOf(seat), answer: PASS };
  const chance = Chance.from('rare');
  for (let round = 0; round < 8; round++) swapTest(gameOf(table.state), next, chance, counts);
  return Object.keys(counts).filter((kind) => counts[kind]?.swapped);
}

test('TRE-16 a fact inside a promise, and a plan sealed under it, are swapped too', () => {
  const game = scenario({
    factions: ['emperor', 'guild', 'fremen'],
    phase: 'battle',
    forces: { emperor: { 'carthag:11': 3 }, guild: { 'carthag:11': 3 } },
    hands: { emperor: ['truthtrance'], guild: ['shield'] },
  });
  const question = { target: 'guild', shape: 'and', subject1: 'spice', count1: 5, subject2: 'plan-dial', count2: 2 };
  game.play('emperor', 'truthtrance').answer('emperor', question).answer('guild', { answer: 'yes' });
  game.answer('guild', plan('staban-tuek', 2, { defense: 'shield' }));
  expect(swappedAt(game, 'emperor')).toEqual(expect.arrayContaining(['promise-facts', 'battle-plan']));
});

test('KAR-10 the Karama behind a shipment is swapped too', () => {
  const game = scenario({
    factions: ['emperor', 'guild'],
    phase: 'shipment',
    windows: true,
    hands: { emperor: ['karama'] },
  });
  game.answer('emperor', { backing: 'karama', to: 'carthag:11', forces: from('reserves', 4) });
  expect(swappedAt(game, 'emperor')).toContain('shipment-backing');
});

test('KAR-2 KAR-3 the aim of a Karama is secret until its window closes, and is then a disclosure', () => {
  const game = scenario({
    factions: ['harkonnen', 'guild', 'emperor', 'fremen'],
    phase: 'bidding',
    windows: true,
    hands: { guild: ['karama'], fremen: ['kulon'] },
  });
  game.answer('harkonnen', { amount: 1 });
  while (game.waitingFor === 'auction.bid') game.pass();
  const aims = game.options('guild', 'play').filter((play) => play.startsWith('cancel'));
  expect(aims).toHaveLength(2);
  game.answer('guild', { play: aims[0] });
  const last = { seat: 'fremen', decision: game.decisionOf('fremen'), answer: PASS };
  const [chance, counts] = [Chance.from('aim'), {}];
  for (let round = 0; round < 60; round++) swapTest(gameOf(game.state), last, chance, counts);
  expect(counts['sealed-answer'].swapped).toBeGreaterThan(0);
});
