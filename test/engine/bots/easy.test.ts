import { expect, test } from 'vitest';
import { createBot } from '../../../engine/bots/index.ts';
import { seatAccess } from '../../../engine/index.ts';
import { playMatch } from '../../../engine/simulation.ts';
import { CLASSIC_FACTIONS, type FactionId } from '../../../shared/factions.ts';
import { scenario, type Table } from '../scenario.ts';

function choice(game: Table, seat: FactionId) {
  return createBot('easy', 'test').act(seatAccess(game.state, seat))?.answer;
}

test('it bids on a weapon that it has seen, and not on a Worthless card', () => {
  const auction = (card: 'chaumas' | 'kulon') =>
    scenario({ factions: ['atreides', 'guild'], phase: 'bidding', treacheryDeck: [card] });
  expect(choice(auction('chaumas'), 'atreides')?.amount).toBeGreaterThan(2);
  expect(choice(auction('kulon'), 'atreides')).toEqual({ pass: true });
});

test('it ships to the one stronghold that is free', () => {
  const game = scenario({
    factions: ['emperor', 'harkonnen', 'guild'],
    phase: 'shipment',
    spice: { emperor: 6 },
    forces: {
      harkonnen: { 'arrakeen:10': 9, 'carthag:11': 9 },
      guild: { 'tueks-sietch:5': 9, 'habbanya-sietch:17': 9 },
    },
  });
  expect(choice(game, 'emperor')).toEqual({ to: 'sietch-tabr:14', forces: { 'reserves/ordinary': 5 } });
});

test('it fights with a strong leader and its cards, but not a Lasgun beside its own Shield', () => {
  const game = scenario({
    factions: ['fremen', 'guild'],
    phase: 'battle',
    forces: { fremen: { 'carthag:11': 8 }, guild: { 'carthag:11': 4 } },
    hands: { fremen: ['lasgun', 'shield', 'snooper'] },
  });
  const plan = choice(game, 'fremen');
  expect(plan).toMatchObject({ leader: expect.stringMatching(/stilgar|chani/), weapon: 'lasgun', defense: 'snooper' });
  expect(plan?.dial).toBeLessThan(8);
});

test('one easy bot takes most games from two random ones', () => {
  const wins = Array.from({ length: 12 }, (_, game) => {
    const seats = [0, 1, 2].map((circle) => ({ faction: CLASSIC_FACTIONS[(game + circle) % 6] ?? 'guild', circle }));
    const { winners, failure } = playMatch({
      seed: `duel ${game}`,
      options: { rules: 'basic', seats },
      levels: ['easy', 'random', 'random'],
    });
    expect(failure).toBeNull();
    return winners.some((winner) => winner === seats[0]?.faction);
  });
  expect(wins.filter(Boolean).length).toBeGreaterThan(8);
});

test('GUI-4 GUI-8 it ships across the planet when that is the way to a stronghold', () => {
  const taken = {
    harkonnen: { 'arrakeen:10': 7, 'sietch-tabr:14': 7, 'tueks-sietch:5': 6 },
    emperor: { 'habbanya-sietch:17': 20 },
  };
  const guild = scenario({
    factions: ['guild', 'harkonnen', 'emperor'],
    phase: 'shipment',
    forces: { ...taken, guild: { 'meridian:1': 6, tanks: 14 } },
  });
  expect(choice(guild, 'guild')).toMatchObject({ route: 'cross', from: 'meridian' });

  const fremen = scenario({
    factions: ['fremen', 'guild', 'emperor'],
    phase: 'shipment',
    allies: [['fremen', 'guild']],
    forces: { emperor: { 'sietch-tabr:14': 20 } },
  });
  expect(choice(fremen, 'fremen')).toMatchObject({
    route: 'cross-reserves',
    to: expect.stringMatching(/arrakeen|carthag/),
  });
});
