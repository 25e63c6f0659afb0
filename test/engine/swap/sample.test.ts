import { expect, test } from 'vitest';
import { createBot } from '../../../engine/bots/index.ts';
import { without } from '../../../engine/core/treachery.ts';
import { gameOf } from '../../../engine/games.ts';
import { checkInvariants, disguise, seatAccess, view, waitingSeats } from '../../../engine/index.ts';
import { Chance } from '../../../engine/kernel/chance.ts';
import { redeal } from '../../../engine/swap/redeal.ts';
import { sample } from '../../../engine/swap/sample.ts';
import { PASS } from '../../../shared/forms.ts';
import { drawnOptions, moments } from '../bot-games.ts';
import { from, plan, scenario } from '../scenario.ts';

const [E, G, F] = ['emperor', 'guild', 'fremen'] as const;
const GAMES = 3;

/** Who has sealed a choice is the one thing that a sample may show otherwise. */
function unsealed(seen) {
  return JSON.stringify({ ...seen, waiting: { ...seen.waiting, factions: [] } }, (key, value) =>
    key === 'sealed' ? undefined : value,
  );
}

function expectSound(state, viewer, recall, seed: string): void {
  const sampleOf = (source) => sample(gameOf(source), viewer, recall, Chance.from(seed));
  const imagined = sampleOf(state);
  const twin = redeal(gameOf(state), viewer, Chance.from(`twin ${seed}`));
  const disguised = disguise(state, viewer, recall, `disguise ${seed}`);
  expect(checkInvariants(imagined), seed).toEqual([]);
  expect(unsealed(view(imagined, viewer)), seed).toBe(unsealed(view(state, viewer)));
  expect(JSON.stringify(view(disguised, viewer)), seed).toBe(JSON.stringify(view(state, viewer)));
  for (const other of [twin.state, disguised])
    expect(JSON.stringify(sampleOf(other)), seed).toBe(JSON.stringify(imagined));
  for (const { id, hand } of imagined.factions) expect(hand.reduce(without, recall.holds(id)), seed).toEqual([]);
}

function playOut(world, seed: string) {
  const bot = createBot('easy', seed);
  while (!world.winners) {
    if (!world.skipWindow() && !world.apply(bot.act(world.seat(world.waiting[0])))) throw new Error('Refused.');
  }
  return world.winners;
}

test('SEC-1 samples are sound, look the same to the viewer, owe nothing to the secrets and play to the end', () => {
  const met = new Set();
  for (let game = 0; game < GAMES; game++) {
    const seed = `samples ${game}`;
    const chance = Chance.from(seed);
    const options = drawnOptions(seed, (luck) => luck.happens(0.7));
    const worlds = [];
    for (const { state, memories } of moments(options, game % 2 ? 'random' : 'easy', seed)) {
      const { kind } = state.pauses.at(-1).decision;
      if (met.has(kind) && !chance.happens(kind === 'battle.plan' ? 0.1 : 0.002)) continue;
      met.add(kind);
      const viewer = chance.pick(state.stormOrder);
      expectSound(state, viewer, memories.of(viewer), `${seed} ${state.serial} ${viewer}`);
      worlds.push(seatAccess(state, viewer, memories.of(viewer)).imagine(chance));
    }
    expect(playOut(chance.pick(worlds), seed).length).toBeGreaterThan(0);
  }
  expect(met.size).toBeGreaterThan(30);
}, 60_000);

function battle() {
  return scenario({
    factions: [E, G, F],
    phase: 'battle',
    forces: { emperor: { 'carthag:11': 3 }, guild: { 'carthag:11': 3 } },
    hands: { guild: ['shield', 'kulon'] },
    traitors: { guild: ['bashar'] },
  });
}

const RECALL = {
  spice: (faction) => (faction === G ? 17 : 2),
  holds: (faction) => (faction === G ? ['lasgun'] : []),
  mayHoldTraitor: (faction, leader) => faction !== G || leader === 'jamis',
  thisPhase: [],
};

test('a sample follows the recall, whatever the truth', () => {
  const world = seatAccess(battle().state, E, RECALL).imagine(Chance.from('recall'));
  const { spice, hand, traitors } = world.seat(G).own;
  expect([spice, hand[0], hand.length, traitors]).toEqual([17, 'lasgun', 2, ['jamis']]);
  // Imagined rivals are taken to know as much of the cards as the dreamer does.
  expect([E, F].map((seat) => world.seat(seat).recall.holds(G))).toEqual([['lasgun'], ['lasgun']]);
});

test("BAT-6 a rival's sealed plan is asked for again in a sample, and stays sealed in a disguise", () => {
  const { state } = battle().answer(G, plan('staban-tuek', 2, { defense: 'shield' }));
  const world = seatAccess(state, E, RECALL).imagine(Chance.from('plan'));
  expect([world.waiting.toSorted(), world.seat(G).own.plan]).toEqual([[E, G], null]);
  expect(world.seat(E).decision).toEqual(seatAccess(state, E).decision);
  expect(waitingSeats(disguise(state, E, RECALL, 'plan'))).toEqual([E]);
});

test('SEC-5 who has answered a window is forgotten, and a world can pass it for all', () => {
  const hands = { emperor: ['kulon'], guild: ['karama'], fremen: ['baliset'] };
  const game = scenario({ factions: [E, G, F], phase: 'shipment', windows: true, hands });
  game.answer(E, { to: 'carthag:11', forces: from('reserves', 1) });
  const asked = waitingSeats(game.state);
  const { state } = game.answer(asked[1], PASS);
  const world = seatAccess(state, asked[0]).imagine(Chance.from('window'));
  expect(world.waiting).toEqual(asked);
  const { serial } = world.seat(E).table.waiting;
  expect(world.skipWindow()).toBe(true);
  expect(world.seat(E).table.waiting.serial).toBeGreaterThan(serial);
});

test('a world, its copy and the real game go their own ways, and a refusal changes nothing', () => {
  const { state } = battle();
  const before = JSON.stringify(state);
  const world = seatAccess(state, E).imagine(Chance.from('copy'));
  const copy = world.copy();
  const action = { seat: E, decision: world.seat(E).decision.id, answer: plan('bashar', 1) };
  expect([world.skipWindow(), world.apply({ ...action, answer: plan('bashar', 9) })]).toEqual([false, false]);
  expect([world.apply(action), world.waiting, copy.waiting.length]).toEqual([true, [G], 2]);
  expect([world, copy].map((each) => each.seat(G).recall.thisPhase.length)).toEqual([1, 0]);
  expect(JSON.stringify(state)).toBe(before);
});
