import { type CardId, isCardId } from '../../shared/cards.ts';
import type { FactionId } from '../../shared/factions.ts';
import { PASS } from '../../shared/forms.ts';
import { LEADERS } from '../../shared/leaders.ts';
import { currentPause, decisionNames, isOpen } from '../kernel/decisions.ts';
import { EARLY, LATE, Survey } from '../kernel/hooks.ts';
import { type Guide, jumbled, knownPieces, mix, type Redeal, type Secrecy, Secret } from '../kernel/secrets.ts';
import type { FactionState, GameState, TraitorId } from '../kernel/state.ts';
import { executedDeaths } from './leaders.ts';
import { committedSpice, spendable } from './spice.ts';
import { veiledDiscards, without } from './treachery.ts';

const MOST_SPARE_SPICE = 15;
const SEED_WORDS = 8;
/** After every choice that commits spice has been made again. */
const LAST = 99;

/** Face-down treachery cards outside the hands and the deck. `put` takes them back, dealt again. */
export const unseenCards = new Survey<{ cards: CardId[]; put(cards: CardId[]): void }, Redeal>();

function othersOf({ game, viewer }: Redeal): FactionState[] {
  return game.state.factions.filter(({ id }) => id !== viewer);
}

/** The cards that a viewer is being shown in a hand. */
function seenCards({ game, viewer }: Redeal): (faction: FactionId) => CardId[] {
  const known = knownPieces.gather(game, viewer);
  return (id) => known.flatMap(({ faction, piece }) => (faction === id && isCardId(piece) ? [piece] : []));
}

function mixCards(deal: Redeal): void {
  const { game, chance } = deal;
  const seenIn = seenCards(deal);
  const hands = othersOf(deal).map((faction) => {
    const cards = seenIn(faction.id).reduce(without, faction.hand);
    const kept = cards.reduce(without, faction.hand);
    return { cards: [...cards], put: (dealt: CardId[]) => Object.assign(faction, { hand: [...kept, ...dealt] }) };
  });
  const piles = [...hands, ...unseenCards.gather(game, deal)];
  mix(chance, [game.state.treacheryDeck, ...piles.map(({ cards }) => cards)]);
  for (const { cards, put } of piles) put(cards);
}

/** What the viewer recalls goes first, since a card that it was shown may have been discarded since. */
function dealCards(deal: Redeal, guide: Guide): void {
  const { game, chance } = deal;
  const hands = othersOf(deal).map((faction) => ({ faction, size: faction.hand.length }));
  const piles = unseenCards.gather(game, deal);
  const lists = [...hands.map(({ faction }) => faction.hand.splice(0)), ...piles.map(({ cards }) => cards)];
  const pool = jumbled(chance, game.state.treacheryDeck.concat(...lists));
  for (const claimed of [guide.holds, seenCards(deal)]) {
    for (const { faction, size } of hands) {
      for (const card of faction.hand.reduce(without, [...claimed(faction.id)])) {
        const copies = pool.flatMap((other, index) => (other === card ? [index] : []));
        if (copies.length > 0 && faction.hand.length < size) faction.hand.push(...pool.splice(chance.pick(copies), 1));
      }
    }
  }
  for (const { faction, size } of hands) faction.hand.push(...pool.splice(0, size - faction.hand.length));
  for (const { cards, put } of piles) put(pool.splice(0, cards.length));
  game.state.treacheryDeck = pool;
}

export const cardSecret = new Secret(
  'hand',
  (deal) => (deal.guide ? dealCards(deal, deal.guide) : mixCards(deal)),
  EARLY,
);

/** Public until a card is taken from it unseen. Whatever does that lists the veiled cards in `unseenCards`. */
const discardPile = new Secret('discard-pile', cardSecret.redeal, EARLY, (game) => veiledDiscards(game).length > 0);

const traitors = new Secret(
  'traitors',
  (deal) => {
    const { game, chance, guide } = deal;
    const holders = othersOf(deal).map((faction) => ({
      faction,
      cards: faction.shownTraitors.reduce(without, faction.traitors),
    }));
    const pool = jumbled(chance, game.state.traitorDeck.concat(...holders.map(({ cards }) => cards)));
    for (const { faction, cards } of holders) {
      const fits = (card: TraitorId): boolean => guide?.mayHoldTraitor(faction.id, card) ?? true;
      const dealt = cards.flatMap(() => pool.splice(Math.max(0, pool.findIndex(fits)), 1));
      faction.traitors = [...faction.shownTraitors, ...dealt];
    }
    // The cards that were passed over must not stay on top.
    game.state.traitorDeck = chance.shuffled(pool);
  },
  EARLY,
);

const spice = new Secret(
  'spice',
  (deal) => {
    // Before the starting spice is taken, everyone is known to have none.
    if (deal.game.state.factions.every((faction) => faction.spice === 0) && deal.game.state.turn === 0) return;
    const { viewer, chance, guide } = deal;
    for (const faction of othersOf(deal)) {
      faction.spice = guide ? guide.spice(faction.id) : chance.between(0, MOST_SPARE_SPICE);
      if (guide && faction.ally !== viewer) faction.pledge = 0;
    }
    // What is committed is still the real secret here.
    if (!guide) coverCommitments(deal);
  },
  EARLY,
);

function coverCommitments(deal: Redeal): void {
  for (const faction of othersOf(deal)) {
    const bound = faction.pledge + committedSpice.ask(deal.game, 0, { faction: faction.id, purpose: 'other' });
    faction.spice = Math.max(faction.spice, bound);
  }
}

const pledge = new Secret(
  'pledge',
  (deal) => {
    coverCommitments(deal);
    if (deal.guide) return;
    for (const faction of othersOf(deal)) {
      if (faction.ally && faction.ally !== deal.viewer)
        faction.pledge = deal.chance.between(0, spendable(deal.game, faction.id));
    }
  },
  LAST,
);

/** A fate that the viewer does not know passes to a leader of the same faction who looks the same to it. */
const fate = new Secret(
  'captive',
  ({ game, viewer, chance, guide }) => {
    const known = knownPieces.gather(game, viewer).map(({ piece }) => piece);
    const fates = game.state.leaders.flatMap((leader) => {
      const { id, owner, holder, alive, foughtIn, veil } = leader;
      if (!veil || veil.knownTo.some((seat) => seat === viewer) || known.includes(id)) return [];
      Object.assign(leader, { holder: owner, alive: true, deaths: veil.deaths, veil: null });
      const { knownTo } = veil;
      return [{ leader, owner, holder, alive, foughtIn, knownTo, key: `${owner} ${alive} ${knownTo}` }];
    });
    for (const { leader, owner, alive, knownTo, ...was } of fates.sort((a, b) => a.key.localeCompare(b.key))) {
      const doubles = game.state.leaders.filter(
        (other) =>
          other.holder === owner &&
          LEADERS[other.id].faction !== viewer &&
          other.alive &&
          !other.veil &&
          (guide || other.foughtIn === was.foughtIn) &&
          !known.includes(other.id),
      );
      const double = doubles.length > 0 ? chance.pick(doubles) : leader;
      const holder = alive ? was.holder : LEADERS[double.id].faction;
      const deaths = alive ? double.deaths : executedDeaths(double.deaths);
      Object.assign(double, { holder, alive, deaths, veil: { knownTo, deaths: double.deaths } });
    }
  },
  EARLY,
  (game) => game.state.leaders.some(({ veil }) => veil),
);

/** Drops every answer that waits, but the viewer's, and asks again wherever that is allowed or cannot be seen. */
function forgetAnswers({ game, viewer }: Redeal, { reopens }: Guide): void {
  for (const pause of game.state.pauses) {
    const { manner } = decisionNames.get(pause.decision.kind);
    if (manner === 'open') continue;
    const asksAgain = isOpen(pause) && (reopens || manner !== 'sealed');
    const { open, answers } = pause;
    Object.assign(pause, { open: {}, answers: {} });
    for (const seat of pause.asked) {
      const id = seat !== viewer && asksAgain ? `${pause.serial}-${seat}` : open[seat];
      if (id) pause.open[seat] = id;
      if (seat === viewer && answers[seat]) pause.answers[seat] = answers[seat];
    }
  }
}

const answers = new Secret(
  'sealed-answer',
  (deal) => {
    const { game, viewer, chance, guide } = deal;
    if (guide) forgetAnswers(deal, guide);
    const pause = currentPause(game);
    if (guide || !pause) return;
    const { manner, form } = decisionNames.get(pause.decision.kind);
    if (manner === 'open') return;
    const others = pause.asked.filter((seat) => seat !== viewer);
    if (manner !== 'sealed' && others.some((seat) => pause.open[seat])) {
      const last = chance.pick(others);
      for (const seat of others) {
        delete pause.open[seat];
        delete pause.answers[seat];
        if (seat === last || chance.happens(0.5)) pause.open[seat] = `${pause.serial}-${seat}`;
      }
    }
    for (const seat of others.filter((other) => !pause.open[other])) {
      const passes = manner === 'window' && chance.happens(0.5);
      pause.answers[seat] = passes ? PASS : deal.choose((fields) => form(fields, game, seat, pause.decision)).answer;
    }
  },
  LATE,
);

const chance = new Secret('chance', (deal) => {
  const stream = deal.game.state.chance;
  if (!deal.guide) stream.drawn += deal.chance.between(1, 2 ** 20);
  else {
    const words = Array.from({ length: SEED_WORDS }, () => deal.chance.below(2 ** 32));
    Object.assign(stream, { seed: words.map((word) => word.toString(16).padStart(8, '0')).join(''), drawn: 0 });
  }
});

/** Each slice declares its own fields. */
export const STATE_SECRECY: Secrecy<Omit<GameState, 'slices'>> = {
  format: 'public',
  options: 'public',
  chance,
  turn: 'public',
  phase: 'public',
  storm: 'public',
  stormOrder: 'public',
  factions: {
    id: 'public',
    sector: 'public',
    ally: 'public',
    spice,
    bribes: 'public',
    pledge,
    hand: cardSecret,
    traitors,
    shownTraitors: 'public',
  },
  leaders: { id: 'public', owner: 'public', holder: fate, alive: fate, deaths: fate, foughtIn: 'public', veil: fate },
  sites: 'public',
  forces: 'public',
  spice: 'public',
  treacheryDeck: cardSecret.alias('treachery-deck'),
  treacheryDiscards: discardPile,
  removedCards: 'public',
  traitorDeck: traitors.alias('traitor-deck'),
  marks: 'public',
  stack: 'public',
  pauses: {
    serial: 'public',
    depth: 'public',
    decision: 'public',
    asked: 'public',
    open: answers.alias('who-has-answered'),
    answers,
  },
  serial: 'public',
  result: 'public',
};
