import type { TerritoryId } from '../../../../shared/board/index.ts';
import type { FactionId } from '../../../../shared/factions.ts';
import type { Facts } from '../../../../shared/log.ts';
import { nameOf, placeName } from '../../../../shared/names.ts';
import { defineDecision } from '../../../kernel/decisions.ts';
import type { Game } from '../../../kernel/game.ts';
import { LATE, type Plugin } from '../../../kernel/hooks.ts';
import { note, publicNotes } from '../../../kernel/notes.ts';
import { collect, type Haul, harvested } from '../../../phases/collection.ts';
import { ECAZ } from '../sheet.ts';

/** Spice that the allies took together. It waits in the bank, so that neither can spend it undivided. */
interface Pool {
  place: TerritoryId;
  ally: FactionId;
  amount: number;
}

interface Proposal extends Pool {
  toEcaz: number;
}

/** An odd spice goes to the ally. */
function halfForEcaz({ amount }: Pool): number {
  return Math.floor(amount / 2);
}

function inWords({ ally, amount }: Pool, toEcaz: number): string {
  return `${toEcaz} for Ecaz and ${amount - toEcaz} for ${nameOf(ally)}`;
}

function divide(game: Game, pool: Pool, toEcaz: number): void {
  const { place, ally, amount } = pool;
  collect(game, ECAZ, toEcaz, 'desert');
  collect(game, ally, amount - toEcaz, 'desert');
  game.log('ECA-37', 'The allies divide the {amount} spice from {place}: {text}.', {
    faction: ECAZ,
    other: ally,
    amount,
    count: toEcaz,
    place,
    text: inWords(pool, toEcaz),
  });
}

const answer = defineDecision<boolean, Proposal>('ecaz.agree-division', {
  rule: 'ECA-37',
  title: (_game, proposal) =>
    `Agree to divide the spice from ${placeName(proposal.place)}: ${inWords(proposal, proposal.toEcaz)}`,
  form(form, _game, _seat, proposal) {
    form.confirm('Agree');
    form.note(`If you refuse, it is ${inWords(proposal, halfForEcaz(proposal))}.`);
    return !form.passes('Refuse');
  },
  resolve(game, faction, agrees, proposal) {
    if (!agrees) game.log('ECA-37', '{faction} refuses the division that Ecaz proposed.', { faction });
    divide(game, proposal, agrees ? proposal.toEcaz : halfForEcaz(proposal));
  },
});

const propose = defineDecision<number, Pool>('ecaz.divide', {
  rule: 'ECA-37',
  title: (_game, { amount, place }) => `Divide the ${amount} spice from ${placeName(place)}`,
  form(form, _game, _seat, pool) {
    const half = halfForEcaz(pool);
    if (form.passes('Halve it')) return half;
    form.confirm('Propose');
    form.note(`Unless your ally agrees to another division, it is ${inWords(pool, half)}.`);
    return form.number({ name: 'amount', label: 'Your part', min: 0, max: pool.amount, preset: half });
  },
  resolve(game, _seat, toEcaz, { place, ally, amount }) {
    const pool = { place, ally, amount };
    if (toEcaz === halfForEcaz(pool)) divide(game, pool, toEcaz);
    else game.next(answer.ask(ally, { ...pool, toEcaz }));
  },
});

function poolHauls(game: Game, hauls: readonly Haul[]): void {
  const ally = game.allyOf(ECAZ);
  if (!ally) return;
  const placesOf = (id: FactionId): TerritoryId[] =>
    hauls.filter(({ faction }) => faction === id).map(({ territory }) => territory);
  for (const place of new Set(placesOf(ECAZ).filter((territory) => placesOf(ally).includes(territory)))) {
    const pooled = hauls.filter(({ faction, territory }) => territory === place && [ECAZ, ally].includes(faction));
    for (const { faction, amount } of pooled) collect(game, faction, -amount, 'desert');
    const amount = pooled.reduce((sum, haul) => sum + haul.amount, 0);
    if (amount > 0) game.next(propose.ask(ECAZ, { place, ally, amount }));
  }
}

export const sharedHarvest: Plugin = [
  harvested.add(poolHauls, LATE),
  publicNotes.add((game) => {
    const proposal = answer.dataOf(game);
    if (!proposal) return undefined;
    const facts: Facts = { faction: ECAZ, count: proposal.toEcaz, amount: proposal.amount };
    return [note('table', 'division', 'ECA-37', '{faction} proposes to take {count} of the {amount} spice.', facts)];
  }),
];
