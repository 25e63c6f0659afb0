import type { FactionId } from '../../shared/factions.ts';
import { listOf } from '../../shared/names.ts';
import type { Phase } from '../../shared/phases.ts';
import { isWorldId } from '../../shared/worlds.ts';
import { arrived } from '../core/arrivals.ts';
import { BANK, transferSpice } from '../core/spice.ts';
import { defineDecision } from '../kernel/decisions.ts';
import type { Game } from '../kernel/game.ts';
import { invariants, LATE, type Plugin } from '../kernel/hooks.ts';
import { Mark } from '../kernel/marks.ts';
import { note, publicNotes } from '../kernel/notes.ts';
import { defineSlice } from '../kernel/slices.ts';
import { plainStep } from '../kernel/steps.ts';
import { afterBattle } from '../phases/battle/phase.ts';
import { opponentOf, winningSide } from '../phases/battle/state.ts';
import { charityPaid } from '../phases/charity.ts';
import { extraStrongholds } from '../phases/mentat.ts';
import { freeRevivalUsed } from '../phases/revival/forces.ts';
import { decksBuilt } from '../phases/setup.ts';
import { shipmentPaid } from '../phases/shipment/ship.ts';
import { stormPassed } from '../phases/storm.ts';
import { phaseEnds } from '../phases/turn.ts';

type TokenId = 'spice-production' | 'axlotl-tanks' | 'heighliners';

interface Token {
  id: TokenId;
  name: string;
  firstOwner: FactionId;
  phase: Phase;
  /** The faction whose own acts do not set it off. */
  exempt: FactionId;
}

const TOKENS: readonly Token[] = [
  { id: 'spice-production', name: 'Spice Production', firstOwner: 'fremen', phase: 'charity', exempt: 'bene-gesserit' },
  { id: 'axlotl-tanks', name: 'Axlotl Tanks', firstOwner: 'tleilaxu', phase: 'revival', exempt: 'tleilaxu' },
  { id: 'heighliners', name: 'Heighliners', firstOwner: 'ixians', phase: 'shipment', exempt: 'guild' },
];

declare module '../kernel/state.ts' {
  interface Slices {
    techTokens: { owners: Partial<Record<TokenId, FactionId>> };
  }
}

export const tech = defineSlice('techTokens', () => ({ owners: {} }), { owners: 'public' });
const triggered = new Mark('tech-token-triggered', 'phase');

function tokensOf(game: Game, faction: FactionId): Token[] {
  return TOKENS.filter(({ id }) => tech(game).owners[id] === faction);
}

function trigger(game: Game, id: TokenId, faction: FactionId): void {
  const token = TOKENS.find((candidate) => candidate.id === id);
  if (token?.phase === game.state.phase && faction !== token.exempt) triggered.add(game);
}

function seize(game: Game, faction: FactionId, { id, name: text }: Token): void {
  game.log('TEC-7', '{faction} takes the {text} token from {other}.', { faction, other: tech(game).owners[id], text });
  tech(game).owners[id] = faction;
}

const chooseToken = defineDecision<Token, { loser: FactionId }>('tech-tokens.take', {
  rule: 'TEC-7',
  title: 'Take a Tech Token',
  form(form, game, _seat, { loser }) {
    form.confirm('Take');
    return form.one({ name: 'token', label: 'Token', items: tokensOf(game, loser), text: ({ name }) => name });
  },
  resolve: seize,
});

const takeSpoils = plainStep('tech-tokens.spoils', (game) => {
  const winner = winningSide(game);
  if (!winner) return;
  const loser = opponentOf(game, winner).faction;
  const [first, second] = tokensOf(game, loser);
  if (second) game.next(chooseToken.ask(winner.faction, { loser }));
  else if (first) seize(game, winner.faction, first);
});

const dealUnowned = plainStep('tech-tokens.deal', (game) => {
  const unowned = game.chance.shuffled(TOKENS.filter(({ id }) => !tech(game).owners[id]));
  for (const faction of game.order.filter((id) => tokensOf(game, id).length === 0)) {
    const token = unowned.pop();
    if (!token) return;
    tech(game).owners[token.id] = faction;
    game.reveal(null, 'TEC-2', '{faction} is dealt the {text} token.', { faction, text: token.name });
  }
});

export const techTokens: Plugin = [
  tech.handler,
  decksBuilt.add((game) => {
    for (const { id, firstOwner } of TOKENS) if (game.isSeated(firstOwner)) tech(game).owners[id] = firstOwner;
  }),
  stormPassed.add((game) => {
    if (game.state.turn === 1) game.next(dealUnowned);
  }, LATE),
  charityPaid.add((game, faction) => trigger(game, 'spice-production', faction)),
  freeRevivalUsed.add((game, faction) => trigger(game, 'axlotl-tanks', faction)),
  shipmentPaid.add((game, { faction, to }) => {
    if (isWorldId(to)) trigger(game, 'heighliners', faction);
  }),
  arrived.add((game, { faction, offPlanet }) => {
    if (offPlanet) trigger(game, 'heighliners', faction);
  }),
  phaseEnds.add((game, phase) => {
    const token = TOKENS.find((candidate) => candidate.phase === phase);
    const faction = token && tech(game).owners[token.id];
    if (!token || !faction || !triggered.isSet(game)) return;
    const amount = tokensOf(game, faction).length;
    transferSpice(game, BANK, faction, amount);
    game.log('TEC-4', 'The {text} token pays {faction} {amount} spice.', { faction, amount, text: token.name });
  }),
  afterBattle.add((game) => game.next(takeSpoils), 9),
  extraStrongholds.add((game, count, faction) => count + Number(tokensOf(game, faction).length === TOKENS.length)),
  publicNotes.add((game) =>
    game.order.flatMap((faction) => {
      const names = tokensOf(game, faction).map(({ name }) => name);
      return names.length > 0
        ? [
            note('faction', 'tech-tokens', 'TEC-1', 'Tech: {text}.', {
              faction,
              text: listOf(names),
              count: names.length,
            }),
          ]
        : [];
    }),
  ),
  invariants.add((game) =>
    Object.values(tech(game).owners).every((id) => game.isSeated(id)) ? [] : ['A Tech Token has no real owner.'],
  ),
];
