import { CARD_KINDS, CARDS, type CardId, type CardKind, isCardKind } from '../../../shared/cards.ts';
import type { FactionId } from '../../../shared/factions.ts';
import { isLeaderId } from '../../../shared/leaders.ts';
import { nameOf } from '../../../shared/names.ts';
import { allCards } from '../../core/treachery.ts';
import type { Form } from '../../kernel/form.ts';
import type { Game } from '../../kernel/game.ts';
import { type Plugin, refuse } from '../../kernel/hooks.ts';
import { note, publicNotes } from '../../kernel/notes.ts';
import { defineSlice } from '../../kernel/slices.ts';
import { defineStep } from '../../kernel/steps.ts';
import { lastingOrders } from '../../phases/battle/arms.ts';
import { battleEnds } from '../../phases/battle/phase.ts';
import { kindsIn, planOrders, type Slot } from '../../phases/battle/plan-rules.ts';
import type { Draft, PlanRule } from '../../phases/battle/solver.ts';

const KINDS: readonly CardKind[] = [
  'projectile-weapon',
  'poison-weapon',
  'projectile-defense',
  'poison-defense',
  'worthless',
  'hero',
];

export interface Command {
  target: FactionId;
  must: boolean;
  what: CardKind | CardId;
}

declare module '../../kernel/state.ts' {
  interface Slices {
    voice: { command: Command | null };
  }
}

const spoken = defineSlice('voice', () => ({ command: null }), { command: 'public' });

function whatName(what: Command['what']): string {
  return isCardKind(what) ? `a ${CARD_KINDS[what]}` : `the ${nameOf(what)}`;
}

export function wordsOf({ must, what }: Command): string {
  return `${must ? 'play' : 'not play'} ${whatName(what)}`;
}

function hasOpenSlot({ leader, weapon, defense }: Draft): boolean {
  return leader === undefined || weapon === undefined || defense === undefined;
}

function ruleOf(game: Game, command: Command): PlanRule {
  const { must, what } = command;
  const isNamed = (card: Draft[Slot], slot: Slot): boolean => {
    if (!card || isLeaderId(card)) return false;
    if (!isCardKind(what)) return card === what;
    // A demand looks at a card's usual role only, and a ban at the role it is played in (IXC-11).
    return kindsIn(game, card, slot).includes(what) && (!must || CARDS[card].kinds.includes(what));
  };
  const holds = ({ leader, weapon, defense }: Draft): boolean =>
    isNamed(leader, 'leader') || isNamed(weapon, 'weapon') || isNamed(defense, 'defense');
  return {
    refusal: refuse('BEN-6', `The Voice commands you to ${wordsOf(command)}.`),
    allows: must ? (draft) => hasOpenSlot(draft) || holds(draft) : (draft) => !holds(draft),
    ifAble: true,
  };
}

function ordersTo(game: Game, faction: FactionId): PlanRule[] | undefined {
  const { command } = spoken(game);
  return command?.target === faction ? [ruleOf(game, command)] : undefined;
}

export const bind = defineStep<Command>('voice.bind', (game, { target, must, what }) => {
  spoken(game).command = { target, must, what };
});

export function commandFields(form: Form, game: Game, target: FactionId): Command | undefined {
  form.confirm('Command');
  const text = (item: string): string => (item === 'play' ? 'They must play' : 'They must not play');
  const order = form.one({ name: 'order', label: 'Command', items: ['play', 'not-play'], text });
  const named = [...new Set(allCards(game))].filter((card) => CARDS[card].named);
  const what = form.one({ name: 'what', label: 'Card', items: [...KINDS, ...named], text: whatName });
  return order && what ? { target, must: order === 'play', what } : undefined;
}

export function logCommand(game: Game, faction: FactionId, command: Command, rule: string): void {
  const facts = { faction, other: command.target, text: wordsOf(command) };
  game.log(rule, '{faction} uses the Voice: {other} must {text}.', facts);
}

/** What a command of the Voice does, whoever gives it (BEN-6, BEN-7). */
export const voiceCommands: Plugin = [
  spoken.handler,
  planOrders.add(ordersTo),
  lastingOrders.add(ordersTo),
  battleEnds.add((game) => {
    spoken(game).command = null;
  }),
  publicNotes.add((game) => {
    const { command } = spoken(game);
    if (!command) return undefined;
    const topic = `voice-${command.must ? 'play' : 'not-play'}-${command.what}`;
    return [
      note('battle', topic, 'BEN-5', 'The Voice: {faction} must {text}.', {
        faction: command.target,
        text: wordsOf(command),
      }),
    ];
  }),
];
