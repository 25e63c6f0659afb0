import type { FactionId } from '../../shared/factions.ts';
import { RESERVES, stacksOf } from '../../shared/forces.ts';
import { allTraitorCards } from '../core/conservation.ts';
import { located, transferForces } from '../core/forces.ts';
import { countersOf, type Sheet, sheetOf } from '../core/sheets.ts';
import { BANK, transferSpice } from '../core/spice.ts';
import { dealCard, startingDeck, without } from '../core/treachery.ts';
import { defineDecision } from '../kernel/decisions.ts';
import type { Game } from '../kernel/game.ts';
import { Query, Survey } from '../kernel/hooks.ts';
import type { Step, TraitorId } from '../kernel/state.ts';
import { Point, plainStep } from '../kernel/steps.ts';

const TRAITORS_DEALT = 4;

export const decksBuilt = new Point('setup.decks-built');
export const beforeDealing = new Point('setup.before-dealing');
export const isDealtTraitors = new Query<boolean, FactionId>();
export const keepsAllTraitors = new Query<boolean, FactionId>();
/** Once the unkept traitor cards are shuffled back. */
export const traitorsKept = new Point('setup.traitors-kept');
export const fixedForces = new Query<Sheet['forces'], FactionId>();
/** For forces whose start is a choice. */
export const placingForces = new Point('setup.placing-forces');
/** The step that gives each faction its first card. */
export const firstCards = new Query<Step>();
export const cardsDealt = new Point('setup.cards-dealt');
/** Steps that follow the first cards and precede the traitors. With any, the cards are dealt that early. */
export const afterFirstCards = new Survey<Step>();

/** Done before the first step, so that the pieces are all accounted for from the start. */
export function openTheBox(game: Game): void {
  const { state, chance } = game;
  state.treacheryDeck = chance.shuffled(startingDeck(game));
  state.traitorDeck = chance.shuffled(allTraitorCards(game));
  for (const faction of game.order)
    state.forces.push(...stacksOf(faction, RESERVES, countersOf(game, faction)).map((stack) => located(game, stack)));
}

const keepTraitor = defineDecision<TraitorId>('setup.traitor', {
  rule: 'SET-7',
  seals: true,
  title: 'Choose a traitor',
  form(form, game, seat) {
    form.confirm('Keep');
    form.note('If this leader ever fights you, you may reveal the card and win the battle at no cost.');
    return form.one({ name: 'traitor', label: 'Keep one', items: game.faction(seat).traitors });
  },
  resolve(game, seat, leader) {
    const faction = game.faction(seat);
    const leaders = without(faction.traitors, leader);
    game.state.traitorDeck.unshift(...leaders);
    faction.traitors = [leader];
    game.tell([seat], 'SET-7', '{faction} keeps {leader} and returns {leaders}.', { faction: seat, leader, leaders });
  },
});

const dealTraitors = plainStep('setup.traitors', (game) => {
  const dealt = game.state.factions.filter(({ id }) => isDealtTraitors.ask(game, true, id));
  for (const faction of dealt) {
    faction.traitors = game.state.traitorDeck.splice(-TRAITORS_DEALT);
    const facts = { faction: faction.id, leaders: [...faction.traitors] };
    game.reveal([faction.id], 'SET-7', '{faction} is dealt the traitor cards {leaders}.', facts);
  }
  game.next(keepTraitor.ask(dealt.map(({ id }) => id).filter((id) => !keepsAllTraitors.ask(game, false, id))));
});

const shuffleTraitors = plainStep('setup.shuffle-traitors', (game) => {
  game.state.traitorDeck = game.chance.shuffled(game.state.traitorDeck);
});

const takePositions = plainStep('setup.positions', (game) => {
  for (const faction of game.order) {
    const { spice, forces, rule } = sheetOf(game, faction);
    transferSpice(game, BANK, faction, spice);
    game.log(rule, '{faction} starts with {amount} spice.', { faction, amount: spice });
    const fixed = fixedForces.ask(game, forces, faction);
    if (!fixed) continue;
    const { space: place, troops } = fixed;
    transferForces(game, stacksOf(faction, RESERVES, troops), place);
    game.log('SET-8', '{faction} places {forces} in {place}.', { faction, forces: { ...troops }, place });
  }
});

const dealCards = plainStep('setup.cards', (game) => {
  game.log('SET-9', 'Each faction is dealt a treachery card.');
  for (const faction of game.order) dealCard(game, faction, 'SET-9');
});

const giveFirstCards = plainStep('setup.first-cards', (game) => game.next(firstCards.ask(game, dealCards)));

/** SET-10. */
export function setupSteps(game: Game): Step[] {
  const cards = [giveFirstCards, cardsDealt.step];
  const early = afterFirstCards.gather(game);
  const rest = [dealTraitors, shuffleTraitors, traitorsKept.step, takePositions, placingForces.step];
  return [
    decksBuilt.step,
    beforeDealing.step,
    ...(early.length > 0 ? [...cards, ...early, ...rest] : [...rest, ...cards]),
  ];
}
