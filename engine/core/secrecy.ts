import { type CardId, isCardId } from '../../shared/cards.ts';
import { PASS } from '../../shared/forms.ts';
import { LEADERS } from '../../shared/leaders.ts';
import { currentPause, decisionNames } from '../kernel/decisions.ts';
import { EARLY, LATE, Survey } from '../kernel/hooks.ts';
import { knownPieces, mix, type Redeal, type Secrecy, Secret } from '../kernel/secrets.ts';
import type { FactionState, GameState, LeaderState } from '../kernel/state.ts';
import { executedDeaths } from './leaders.ts';
import { committedSpice, spendable } from './spice.ts';
import { veiledDiscards, without } from './treachery.ts';

const MOST_SPARE_SPICE = 15;
/** After every choice that commits spice has been made again. */
const LAST = 99;

/** Face-down treachery cards outside the hands and the deck. `put` takes them back, dealt again. */
export const unseenCards = new Survey<{ cards: CardId[]; put(cards: CardId[]): void }, Redeal>();

function othersOf({ game, viewer }: Redeal): FactionState[] {
  return game.state.factions.filter(({ id }) => id !== viewer);
}

export const cardSecret = new Secret(
  'hand',
  (deal) => {
    const { game, viewer, chance } = deal;
    const known = knownPieces.gather(game, viewer);
    const hands = othersOf(deal).map((faction) => {
      const seen = known.flatMap(({ faction: id, piece }) => (id === faction.id && isCardId(piece) ? [piece] : []));
      const cards = seen.reduce(without, faction.hand);
      const kept = cards.reduce(without, faction.hand);
      return { cards: [...cards], put: (dealt: CardId[]) => Object.assign(faction, { hand: [...kept, ...dealt] }) };
    });
    const piles = [...hands, ...unseenCards.gather(game, deal)];
    mix(chance, [game.state.treacheryDeck, ...piles.map(({ cards }) => cards)]);
    for (const { cards, put } of piles) put(cards);
  },
  EARLY,
);

/** Public until a card is taken from it unseen. Whatever does that lists the veiled cards in `unseenCards`. */
const discardPile = new Secret('discard-pile', cardSecret.redeal, EARLY, (game) => veiledDiscards(game).length > 0);

const traitors = new Secret(
  'traitors',
  (deal) => {
    const holders = othersOf(deal).map((faction) => ({
      faction,
      cards: [...faction.shownTraitors.reduce(without, faction.traitors)],
    }));
    mix(deal.chance, [deal.game.state.traitorDeck, ...holders.map(({ cards }) => cards)]);
    for (const { faction, cards } of holders) faction.traitors = [...faction.shownTraitors, ...cards];
  },
  EARLY,
);

const spice = new Secret(
  'spice',
  (deal) => {
    // Before the starting spice is taken, everyone is known to have none.
    if (deal.game.state.factions.every((faction) => faction.spice === 0) && deal.game.state.turn === 0) return;
    for (const faction of othersOf(deal)) faction.spice = deal.chance.between(0, MOST_SPARE_SPICE);
    coverCommitments(deal);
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
  ({ game, viewer, chance }) => {
    const known = knownPieces.gather(game, viewer).map(({ piece }) => piece);
    const isHidden = ({ veil, id }: LeaderState): boolean =>
      veil !== null && !veil.knownTo.some((seat) => seat === viewer) && !known.includes(id);
    for (const leader of game.state.leaders.filter(isHidden)) {
      const { owner } = leader;
      const doubles = game.state.leaders.filter(
        ({ id, alive, holder, veil, foughtIn }) =>
          holder === owner &&
          LEADERS[id].faction !== viewer &&
          alive &&
          !veil &&
          foughtIn === leader.foughtIn &&
          !known.includes(id),
      );
      if (doubles.length === 0 || !leader.veil) continue;
      const double = chance.pick(doubles);
      const { alive, veil } = leader;
      const holder = alive ? leader.holder : LEADERS[double.id].faction;
      const deaths = alive ? double.deaths : executedDeaths(double.deaths);
      Object.assign(double, { holder, alive, deaths, veil: { knownTo: veil.knownTo, deaths: double.deaths } });
      Object.assign(leader, { holder: owner, alive: true, deaths: veil.deaths, veil: null });
    }
  },
  EARLY,
  (game) => game.state.leaders.some(({ veil }) => veil),
);

const answers = new Secret(
  'sealed-answer',
  (deal) => {
    const { game, viewer, chance } = deal;
    const pause = currentPause(game);
    if (!pause) return;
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
  deal.game.state.chance.drawn += deal.chance.between(1, 2 ** 20);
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
