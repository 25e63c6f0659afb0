import { expect, test } from 'vitest';
import { gameOf } from '../../../engine/games.ts';
import { SHAI_HULUD, spiceDeck } from '../../../engine/phases/spice-deck.ts';
import { CLASSIC_FACTIONS } from '../../../shared/factions.ts';
import { LEADERS } from '../../../shared/leaders.ts';
import { gameOptionsSchema } from '../../../shared/options.ts';
import { from, newGame, scenario, type Table } from '../scenario.ts';

function keepTraitors(game: Table) {
  for (const seat of game.waitingOn) game.answer(seat, { traitor: String(game.options(seat, 'traitor')[0]) });
  return game;
}

function allowed(...seats: [string, number][]) {
  const options = { rules: 'basic', seats: seats.map(([faction, circle]) => ({ faction, circle })) };
  return gameOptionsSchema.safeParse(options).success;
}

test('SET-1 SET-6 two to six players take different factions and different circles', () => {
  expect(allowed(['guild', 0], ['emperor', 5])).toBe(true);
  expect(allowed(...CLASSIC_FACTIONS.map((id, circle): [string, number] => [id, circle]))).toBe(true);
  expect(allowed(['guild', 0])).toBe(false);
  expect(allowed(['guild', 0], ['guild', 1])).toBe(false);
  expect(allowed(['guild', 0], ['emperor', 0])).toBe(false);
  expect(allowed(['guild', 0], ['emperor', 6])).toBe(false);
});

test('SET-1 the game ends with turn 10', () => {
  const after = (turn: number) => scenario({ factions: ['guild', 'emperor'], phase: 'mentat', turn }).view().result;
  expect(after(9)).toBeNull();
  expect(after(10)?.winners).toEqual(['guild']);
});

test('SET-2 a turn runs through its nine phases, and the next begins with the storm', () => {
  const phases = 'storm spice-blow charity bidding revival shipment battle collection mentat'.split(' ');
  const game = scenario({
    factions: ['emperor', 'guild', 'harkonnen'],
    phase: 'storm',
    through: 'mentat',
    lastBlows: ['red-chasm:7'],
    spiceDeck: [SHAI_HULUD, 'south-mesa:5'],
    forces: { emperor: { tanks: 1 } },
  });
  const seen = new Set<string>();
  while (game.waitingFor !== 'test.halt') {
    const { phase } = game.view();
    seen.add(phase);
    if (phase === 'storm') game.answer('emperor', { dial: 1 }).answer('guild', { dial: 1 });
    else if (phase === 'spice-blow' || phase === 'revival') game.ready();
    else game.pass();
  }
  expect([...seen]).toEqual(phases.slice(0, 6));
  expect(game.view()).toMatchObject({ turn: 2, phase: 'mentat' });
  expect(game.resume().view()).toMatchObject({ turn: 3, phase: 'storm' });

  const lastOf = (through: 'battle' | 'collection' | 'mentat') =>
    scenario({ factions: ['emperor', 'guild'], phase: 'battle', through }).view().phase;
  expect([lastOf('battle'), lastOf('collection'), lastOf('mentat')]).toEqual(phases.slice(6));
});

test('SET-3 SET-11 the box holds the counted pieces and cards', () => {
  const game = newGame({ factions: ['bene-gesserit', 'emperor', 'guild'] });
  const { decks, factions } = game.view();
  expect(decks).toMatchObject({ treachery: 33, spice: 21 });
  expect(spiceDeck(gameOf(game.state)).cards.filter((card) => card === SHAI_HULUD)).toHaveLength(6);
  expect(factions.map(({ id, leaders }) => [game.forces(id, 'reserves'), leaders.length])).toEqual([
    [20, 5],
    [20, 5],
    [20, 5],
  ]);
  expect(game.state.traitorDeck.toSorted()).toEqual(game.state.leaders.map(({ id }) => id).toSorted());
  expect(game.state.traitorDeck).toHaveLength(15);
});

test('SET-4 the board has five strongholds, and one space outside all sectors', () => {
  const { board } = gameOf(newGame({ factions: ['emperor', 'guild'] }).state);
  expect(board.strongholds.map(({ id }) => id).toSorted()).toEqual([
    'arrakeen',
    'carthag',
    'habbanya-sietch',
    'sietch-tabr',
    'tueks-sietch',
  ]);
  expect(board.spaces.filter(({ sector }) => sector === null).map(({ id }) => id)).toEqual(['polar-sink']);
  expect(board.territory('south-mesa').spaces).toEqual(['south-mesa:4', 'south-mesa:5', 'south-mesa:6']);
});

test('SET-5 a faction controls only what no other faction occupies', () => {
  const game = scenario({
    factions: ['emperor', 'guild'],
    phase: 'charity',
    forces: { emperor: { 'arrakeen:10': 1, 'carthag:11': 9 }, guild: { 'carthag:11': 1 } },
  });
  expect(game.view().factions.map(({ strongholds }) => strongholds)).toEqual([['arrakeen'], []]);
});

test('SET-6 circles keep their printed sectors at any player count, and the decks are shuffled', () => {
  const game = newGame({ factions: ['emperor', 'guild'], circles: [4, 1] });
  expect(Object.fromEntries(game.view().factions.map(({ id, sector }) => [id, sector]))).toEqual({
    emperor: 14,
    guild: 5,
  });
  const other = newGame({ factions: ['emperor', 'guild'], circles: [4, 1], seed: 'another' });
  expect(other.state.treacheryDeck).not.toEqual(game.state.treacheryDeck);
  expect(spiceDeck(gameOf(other.state)).cards).not.toEqual(spiceDeck(gameOf(game.state)).cards);
});

test('SET-7 each faction keeps one of four traitors in secret, and the rest go under the deck', () => {
  const game = newGame({ factions: ['emperor', 'guild'] });
  const dealt = game.view('emperor').seat?.traitors ?? [];
  const own = dealt.find((id) => LEADERS[id].faction === 'emperor');
  if (!own) throw new Error('The seed deals the Emperor none of its own leaders.');
  expect(dealt).toHaveLength(4);
  game.refused('emperor', { traitor: String(game.options('guild', 'traitor')[0]) });
  game.refused('emperor', { pass: true });

  game.answer('emperor', { traitor: own });
  expect(game.view('emperor').seat?.traitors).toEqual([own]);
  expect(game.state.traitorDeck.slice(0, 3).toSorted()).toEqual(dealt.filter((id) => id !== own).toSorted());
  expect(game.story('guild').join()).not.toContain(LEADERS[own].name);
});

test('SET-8 SET-9 SET-10 setup goes prediction, traitors, spice and forces, cards, turn 1', () => {
  const game = newGame({ factions: [...CLASSIC_FACTIONS] });
  const each = <T>(read: (id: (typeof CLASSIC_FACTIONS)[number]) => T) => CLASSIC_FACTIONS.map(read);
  const traitors = () => each((id) => game.view(id).seat?.traitors.length);
  expect(traitors()).toEqual([0, 0, 0, 0, 0, 0]);
  game.answer('bene-gesserit', { faction: 'guild', turn: 4 });

  expect(traitors()).toEqual([4, 4, 4, 4, 4, 4]);
  keepTraitors(game);
  expect(traitors()).toEqual([1, 1, 1, 1, 1, 4]);
  expect(each((id) => game.spice(id))).toEqual([10, 5, 10, 3, 5, 10]);
  expect(each((id) => game.hand(id).length)).toEqual([0, 0, 0, 0, 0, 0]);

  game.answer('fremen', { ordinary: from('sietch-tabr:14', 10) });
  expect(each((id) => game.forces(id, 'reserves'))).toEqual([10, 19, 20, 10, 15, 10]);
  expect([
    game.forces('atreides', 'arrakeen'),
    game.forces('bene-gesserit', 'polar-sink'),
    game.forces('guild', 'tueks-sietch'),
    game.forces('harkonnen', 'carthag'),
  ]).toEqual([10, 1, 5, 10]);
  expect(each((id) => game.hand(id).length)).toEqual([1, 1, 1, 1, 1, 2]);
  expect(game.view()).toMatchObject({ turn: 1, phase: 'storm' });
});

test('SET-9 no deal is made during setup', () => {
  const game = newGame({ factions: ['emperor', 'guild'] });
  expect(game.offers('emperor')).toEqual([]);
  expect(game.refused('emperor', { with: ['guild'], terms: 'Peace' }, 'deal.propose').rule).toBe('SET-9');
  expect(keepTraitors(game).offers('emperor')).toContain('deal.propose');
});
