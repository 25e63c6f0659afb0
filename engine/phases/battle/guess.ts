import type { CardId } from '../../../shared/cards.ts';
import type { FactionId } from '../../../shared/factions.ts';
import { NONE } from '../../../shared/forms.ts';
import { LEADERS, type LeaderId } from '../../../shared/leaders.ts';
import { nameOf } from '../../../shared/names.ts';
import { extraValue } from '../../../shared/plan-extras.ts';
import type { BattlePlan } from '../../../shared/view.ts';
import { seenHolder } from '../../core/leaders.ts';
import { allCards, without } from '../../core/treachery.ts';
import type { Form } from '../../kernel/form.ts';
import type { Game } from '../../kernel/game.ts';
import { Query } from '../../kernel/hooks.ts';
import { dialsWithAnySpice } from './forecast.ts';
import { CARDS_NEED_LEADER, planSpace, type Slot } from './plan-rules.ts';
import { type Draft, type Extra, valuesOf } from './solver.ts';
import { currentBattle, type Side } from './state.ts';

/** What a viewer has been told of a side's plan. A guess starts from it. */
export const knownElements = new Query<Draft, { viewer: FactionId; side: Side }>();
/** Whether a faction may hold leaders that the table believes to be with their owners. */
export const holdsUnseenLeaders = new Query<boolean, FactionId>();

/** The leaders that a faction might play, for all that the viewer knows. Those it is seen to hold come first. */
function possibleLeaders(game: Game, viewer: FactionId, faction: FactionId): LeaderId[] {
  const { territory } = currentBattle(game);
  const fit = game.state.leaders.filter(({ alive, veil, foughtIn }) => {
    const mayLive = alive || (veil !== null && !veil.knownTo.includes(viewer));
    return mayLive && (foughtIn === null || foughtIn === territory);
  });
  const seen = fit.filter((leader) => seenHolder(leader, viewer) === faction);
  const unseen = fit.filter((leader) => ![faction, viewer, null].includes(seenHolder(leader, viewer)));
  return [...seen, ...(holdsUnseenLeaders.ask(game, false, faction) ? unseen : [])].map(({ id }) => id);
}

function cardsElsewhere(game: Game, viewer: FactionId): CardId[] {
  return game.faction(viewer).hand.reduce(without, [...allCards(game)]);
}

function slotGuess<Value extends LeaderId | CardId | null>(
  form: Form,
  name: Slot,
  values: readonly Value[],
  preset: Value | undefined,
  rest: Draft,
): Value | undefined {
  const items = values.map((value) => ({ id: value ?? NONE, value }));
  return form.one({
    name,
    label: `Their ${name}`,
    items,
    text: ({ id }) => (id === NONE ? 'None' : nameOf(id)),
    refuse: ({ value }) =>
      CARDS_NEED_LEADER.allows({ ...rest, [name]: value }) ? undefined : CARDS_NEED_LEADER.refusal,
    preset: items.find(({ value }) => value === preset),
  })?.value;
}

function extraGuess(form: Form, extra: Extra, preset = 0): number {
  const { name, label } = extra;
  const text = (item: string): string => extraValue(name, Number(item));
  return Number(form.one({ name, label, items: valuesOf(extra).map(String), text, preset: String(preset) }));
}

function amountGuess(form: Form, name: string, allowed: readonly number[], preset: number | undefined): number {
  const [min = 0] = allowed;
  const max = allowed.at(-1) ?? min;
  const start = preset !== undefined && allowed.includes(preset) ? preset : max;
  return form.number({ name, label: `Their ${name}`, min, max, allowed, preset: start }) ?? start;
}

function strongest(leaders: readonly LeaderId[]): LeaderId | null {
  return leaders.toSorted((a, b) => LEADERS[b].strength - LEADERS[a].strength)[0] ?? null;
}

/** Asks what a side's plan is supposed to be. It starts from what is known, and else from their best without cards. */
export function guessFields(form: Form, game: Game, viewer: FactionId, side: Side, seen: Draft): BattlePlan {
  const { faction } = side;
  const known = knownElements.ask(game, seen, { viewer, side });
  const leaders = possibleLeaders(game, viewer, faction);
  const space = planSpace(game, faction, { hand: cardsElsewhere(game, viewer), leaders, spice: 0 });
  const best = strongest(leaders.filter((id) => LEADERS[id].faction === faction));
  const likely = known.leader === undefined ? best : known.leader;
  const leader = slotGuess(form, 'leader', space.leaders, likely, { extras: {} }) ?? null;
  const weapon = slotGuess(form, 'weapon', space.weapons, known.weapon ?? null, { leader, extras: {} }) ?? null;
  const defense = slotGuess(form, 'defense', space.defenses, known.defense ?? null, { leader, extras: {} }) ?? null;
  const dials = dialsWithAnySpice(game, faction);
  const dial = amountGuess(form, 'dial', [...dials.keys()], known.dial);
  const amounts = dials.get(dial) ?? [];
  const support = amounts.length > 1 ? amountGuess(form, 'support', amounts, amounts[0]) : (amounts[0] ?? 0);
  const values = space.extras.map((extra) => [extra.name, extraGuess(form, extra, known.extras[extra.name])] as const);
  return {
    leader,
    weapon,
    defense,
    dial,
    support,
    extras: Object.fromEntries(values.filter(([, value]) => value > 0)),
  };
}
