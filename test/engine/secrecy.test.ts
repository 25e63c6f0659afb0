import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import type { CardId } from '../../shared/cards.ts';
import type { FactionId } from '../../shared/factions.ts';
import { mayRead } from '../../shared/log.ts';
import { duel, fight, seal } from './phases/duel.ts';
import { from, newGame, type Position, plan, scenario, type Table } from './scenario.ts';

const factions: FactionId[] = ['emperor', 'harkonnen', 'atreides'];
const EVERYONE = ['atreides', 'emperor', 'harkonnen', 'spectator'];

function seenBy(game: Table, viewer: FactionId | null) {
  const { seat, ...table } = game.view(viewer);
  const forms = seat && [...seat.decisions, ...seat.offers].map(({ id }) => game.quote(seat.faction, {}, id));
  return [table, seat, forms, game.log.filter((entry) => mayRead(entry, viewer))];
}

/** Who can tell, by view, log or form, two games that differ in one thing. */
function knowers<T>(play: (secret: T) => Table, one: T, other: T) {
  const [a, b] = [play(one), play(other)];
  return [...a.state.stormOrder, null]
    .filter((viewer) => !isDeepStrictEqual(seenBy(a, viewer), seenBy(b, viewer)))
    .map((viewer) => viewer ?? 'spectator')
    .sort();
}

function at(position: Partial<Position>) {
  return scenario({ factions, phase: 'collection', ...position });
}

function isPublic(game: Table, rule: string, facts: object) {
  expect(game.log).toContainEqual(
    expect.objectContaining({ rule, audience: null, facts: expect.objectContaining(facts) }),
  );
}

test.each<[string, Partial<Position>]>([
  ['forces on the board and in reserves', { forces: { emperor: { 'carthag:11': 1 } } }],
  ['forces in the Tanks', { forces: { emperor: { tanks: 1 } } }],
  ['spice on the board', { boardSpice: { 'red-chasm:7': 8 } }],
  ['the storm', { storm: 3 }],
  ['the turn', { turn: 5 }],
  ['alliances', { allies: [['emperor', 'atreides']] }],
  ['dead leaders', { dead: ['caid'] }],
  ['the spice cards turned', { lastBlows: ['red-chasm:7'] }],
])('SEC-1 everyone knows %s', (_name, position) => {
  expect(knowers(at, {}, position)).toEqual(EVERYONE);
});

test('SEC-1 bids, passes, payments, income, deck sizes and the length of the row are public', () => {
  const game = at({ phase: 'bidding' });
  expect(game.view()).toMatchObject({ auction: { remaining: 2 }, decks: { treachery: 30, spice: 21 } });
  game.pass('emperor').pass('harkonnen').answer('atreides', { amount: 4 }).pass('emperor').pass('harkonnen');
  isPublic(game, 'BID-4', { faction: 'harkonnen' });
  isPublic(game, 'BID-4', { faction: 'atreides', amount: 4 });
  isPublic(game, 'EMP-2', { faction: 'atreides', other: 'emperor', amount: 4 });
});

test('SEC-1 a deal is known to its parties, and its terms and bribe to all once it is made', () => {
  const propose = (terms: string) =>
    at({}).play('emperor', 'deal.propose', { with: ['atreides'], terms, bribe: 'to-atreides', amount: 2 });
  const make = (terms: string) => propose(terms).play('atreides', 'deal.answer', { reply: 'accept' });
  expect(knowers(propose, 'Peace', 'War')).toEqual(['atreides', 'emperor']);
  expect(knowers(make, 'Peace', 'War')).toEqual(EVERYONE);
  expect(
    make('Peace')
      .view()
      .factions.map(({ bribes }) => bribes),
  ).toEqual([0, 0, 2]);
});

test('SEC-1 cards are public as they are played and discarded', () => {
  const game = duel({ hands: { guild: ['kulon'] } });
  fight(game, plan('caid', 0), plan('guild-rep', 0, { weapon: 'kulon' }));
  isPublic(game, 'BAT-6', { faction: 'guild', leader: 'guild-rep', cards: ['kulon'] });
  isPublic(game, 'BAT-19', { faction: 'guild', cards: ['kulon'] });
});

test.each<[string, Partial<Position>, Partial<Position>]>([
  ['spice', { spice: { emperor: 0 } }, { spice: { emperor: 9 } }],
  ['hand', { hands: { emperor: ['karama'] } }, { hands: { emperor: ['lasgun'] } }],
  ['traitors', { traitors: { emperor: ['caid'] } }, { traitors: { emperor: ['feyd-rautha'] } }],
])("SEC-1 SEC-2 a faction's %s: known to it alone, and not to its ally", (_name, one, other) => {
  expect(knowers((position) => at({ allies: [['emperor', 'atreides']], ...position }), one, other)).toEqual([
    'emperor',
  ]);
});

test('SEC-1 the traitors dealt, kept and returned are known to the faction that drew them', () => {
  const keep = (index: number) => {
    const game = newGame({ factions });
    return game.answer('emperor', { traitor: game.options('emperor', 'traitor')[index] ?? '' });
  };
  expect(knowers(keep, 0, 1)).toEqual(['emperor']);
  const game = keep(0);
  const dealt = game.log.filter(({ facts }) => facts.leaders);
  expect(dealt.map(({ audience }) => audience)).toEqual(dealt.map(({ facts }) => [facts.faction]));
  expect(dealt).toHaveLength(4);
});

test('SEC-1 a pledge, and that there is one, is known to the two allies', () => {
  const pledge = (amount: number) => {
    const game = at({ allies: [['emperor', 'atreides']] });
    return amount > 0 ? game.play('emperor', 'alliance.pledge', { amount }) : game;
  };
  expect(knowers(pledge, 0, 4)).toEqual(['atreides', 'emperor']);
});

test('SEC-1 a storm dial reaches nobody else until both are in', () => {
  const first = (dial: number) => at({ phase: 'storm' }).answer('emperor', { dial });
  expect(knowers(first, 1, 3).filter((viewer) => viewer !== 'emperor')).toEqual([]);
  isPublic(first(3).answer('harkonnen', { dial: 1 }), 'STO-3', { faction: 'emperor', amount: 3 });
});

test("SEC-1 a battle plan is its owner's until both are revealed", () => {
  const first = (sealed: ReturnType<typeof plan>) =>
    duel({ hands: { emperor: ['cheap-hero', 'lasgun'] } }).answer('emperor', sealed);
  const plans = [plan('caid', 1), plan('cheap-hero', 7, { weapon: 'lasgun' })] as const;
  expect(knowers(first, ...plans)).toEqual(['emperor']);
  expect(knowers((sealed) => first(sealed).answer('guild', plan('guild-rep', 0)), ...plans)).toEqual([
    'emperor',
    'fremen',
    'guild',
    'spectator',
  ]);
});

test('SEC-1 nobody knows the order of a deck, or a card of the row that is not yet on auction', () => {
  expect(knowers((seed) => at({ seed }), 'one', 'other')).toEqual([]);
  const row = (card: CardId) => at({ phase: 'bidding', treacheryDeck: ['kulon', card] });
  expect(knowers(row, 'lasgun', 'karama')).toEqual([]);
});

test('SEC-1 the card on auction is known to Atreides, and then to its buyer', () => {
  const auction = (card: CardId) => at({ phase: 'bidding', treacheryDeck: [card, 'kulon', 'baliset'] });
  const sold = (card: CardId) => auction(card).answer('emperor', { amount: 1 }).pass('harkonnen').pass('atreides');
  expect(knowers(auction, 'lasgun', 'shield')).toEqual(['atreides']);
  expect(knowers(sold, 'lasgun', 'shield')).toEqual(['atreides', 'emperor']);
});

test('SEC-1 the Harkonnen bonus card is known to Harkonnen alone', () => {
  const bonus = (card: CardId) =>
    at({ phase: 'bidding', treacheryDeck: ['hajr', 'kulon', 'baliset', card] })
      .pass('emperor')
      .answer('harkonnen', { amount: 1 })
      .pass('atreides')
      .pass('emperor');
  expect(knowers(bonus, 'lasgun', 'shield')).toEqual(['harkonnen']);
});

test('SEC-1 the top spice card is known to Atreides from the Shipment phase, and not before', () => {
  const top = (phase: Position['phase']) => (card: string) => at({ phase, spiceDeck: [card] });
  expect(knowers(top('revival'), 'red-chasm:7', 'old-gap:10')).toEqual([]);
  expect(knowers(top('shipment'), 'red-chasm:7', 'old-gap:10')).toEqual(['atreides']);
});

test('SEC-1 the Voice and the Prescience question are public; the answer is for Atreides and the two sides', () => {
  const battle = (what: string) =>
    duel({
      factions: ['emperor', 'bene-gesserit', 'atreides', 'guild'],
      allies: [
        ['bene-gesserit', 'atreides'],
        ['emperor', 'guild'],
      ],
      forces: { emperor: { 'red-chasm:7': 3 }, 'bene-gesserit': { 'red-chasm:7': 3 } },
      hands: { emperor: ['kulon'] },
    }).answer('bene-gesserit', { order: 'not-play', what });
  const ask = (element: string) => battle('lasgun').answer('atreides', { element });
  expect(knowers(battle, 'lasgun', 'hero')).toHaveLength(5);
  expect(knowers(ask, 'dial', 'leader')).toHaveLength(5);
  expect(knowers((dial) => ask('dial').answer('emperor', { dial }), 1, 2)).toEqual([
    'atreides',
    'bene-gesserit',
    'emperor',
  ]);
});

test('SEC-1 a Truthtrance question and its answer are public', () => {
  const ask = (text: string) =>
    at({ hands: { emperor: ['truthtrance'] } })
      .play('emperor', 'truthtrance')
      .answer('emperor', { target: 'atreides', shape: 'free', text });
  expect(knowers(ask, 'Peace?', 'War?')).toEqual(EVERYONE);
  expect(knowers((answer) => ask('Peace?').answer('atreides', { answer }), 'yes', 'no')).toEqual(EVERYONE);
});

test('SEC-1 the prediction is known to the Bene Gesserit until the game ends', () => {
  const predict = (turn: number) =>
    newGame({ factions: ['emperor', 'bene-gesserit'] }).answer('bene-gesserit', { faction: 'emperor', turn });
  expect(knowers(predict, 3, 4)).toEqual(['bene-gesserit']);
  const ended = at({
    factions: ['emperor', 'bene-gesserit'],
    phase: 'mentat',
    turn: 10,
    arrange: ({ state }) => Object.assign(state.slices, { prediction: predict(3).state.slices.prediction }),
  });
  isPublic(ended, 'BEN-2', { faction: 'emperor', count: 3 });
});

test('SEC-3 the discard pile shows its size and not its cards', () => {
  const discarded = (card: CardId) =>
    at({
      treacheryDeck: [card],
      arrange: ({ state }) => state.treacheryDiscards.push(...state.treacheryDeck.splice(-1)),
    });
  expect(knowers(discarded, 'lasgun', 'karama')).toEqual([]);
  expect(discarded('lasgun').view().decks.treacheryDiscards).toBe(1);
});

test('SEC-4 hand sizes are public outside Bidding too', () => {
  const game = at({ hands: { emperor: ['kulon'], atreides: ['shield', 'lasgun'] } });
  expect(game.view().factions.map(({ handSize }) => handSize)).toEqual([1, 0, 2]);
});

test('SEC-5 a Karama window opens for any holder of cards, and for no empty hand', () => {
  const declared = (hand: CardId[]) =>
    at({ factions: ['emperor', 'harkonnen'], phase: 'shipment', hands: { harkonnen: hand }, windows: true }).answer(
      'emperor',
      { to: 'carthag:11', forces: from('reserves', 2) },
    );
  expect(declared(['kulon']).waitingOn).toEqual(['harkonnen']);
  expect(knowers(declared, ['karama'], ['kulon'])).toEqual(['harkonnen']);
  expect(knowers((hand: CardId[]) => declared(hand).pass(), ['karama'], ['kulon'])).toEqual(['harkonnen']);
  expect(declared([]).waitingFor).toBe('shipment.move');
});

test('SEC-1 SEC-5 the pause for traitors shows neither who could call nor who has decided', () => {
  const revealed = (holds: boolean) =>
    seal(duel({ traitors: { emperor: [holds ? 'guild-rep' : 'jamis'] } }), plan('caid', 0), plan('guild-rep', 0));
  expect(knowers(revealed, true, false)).toEqual(['emperor']);
  expect(knowers((calls) => (calls ? revealed(true).answer('emperor') : revealed(true)), true, false)).toEqual([
    'emperor',
  ]);
  expect(knowers((holds) => revealed(holds).pass(), true, false)).toEqual(['emperor']);
});

test('SEC-5 a faction with no spice is still asked to ship', () => {
  expect(knowers((emperor) => at({ phase: 'shipment', spice: { emperor } }), 0, 10)).toEqual(['emperor']);
});
