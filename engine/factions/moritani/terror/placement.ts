import { ARRAKIS, type TerritoryId } from '../../../../shared/board/index.ts';
import { placeName } from '../../../../shared/names.ts';
import { without } from '../../../core/treachery.ts';
import { defineDecision } from '../../../kernel/decisions.ts';
import type { Game } from '../../../kernel/game.ts';
import type { Plugin } from '../../../kernel/hooks.ts';
import { Power, usePower } from '../../../kernel/powers.ts';
import { defineStep, plainStep } from '../../../kernel/steps.ts';
import { mentatBegins } from '../../../phases/mentat.ts';
import { MORITANI } from '../sheet.ts';
import { liftTerror, supplyOf, TERRORS, type TerrorId, terror, terrorsIn } from './tokens.ts';

const power = new Power('moritani.place-terror', { name: 'its placing of Terror', rule: 'MOR-5', lasts: 'use' });

interface Placing {
  /** Null for a token from the supply. */
  from: TerritoryId | null;
  to: TerritoryId;
}

const lay = defineStep<Placing>('moritani.lay-terror', (game, { from, to: place }) => {
  const faction = MORITANI;
  const [moved] = from ? terrorsIn(game, from) : [];
  const face = from ? moved && liftTerror(game, moved) : terror(game).supply.pop();
  if (!face) return;
  terror(game).placed.push({ place, face });
  if (from) game.log('MOR-4', '{faction} moves a Terror token from {from} to {place}.', { faction, from, place });
  else game.log('MOR-4', '{faction} places a Terror token in {place}.', { faction, place });
});

function freeStrongholds(game: Game): TerritoryId[] {
  return ARRAKIS.strongholds.map(({ id }) => id).filter((id) => terrorsIn(game, id).length === 0);
}

const choose = defineDecision<(Placing & { face: TerrorId }) | null>('moritani.place-terror', {
  rule: 'MOR-4',
  title: 'Place or move a Terror token',
  form(form, game) {
    if (form.passes('Leave them as they are')) return null;
    const token = form.one<{ id: TerrorId; from: TerritoryId | null }>({
      name: 'token',
      label: 'Token',
      items: [
        ...supplyOf(game).map((id) => ({ id, from: null })),
        ...terror(game).placed.map(({ face, place }) => ({ id: face, from: place })),
      ],
      text: ({ id, from }) => (from ? `${TERRORS[id].name}, from ${placeName(from)}` : TERRORS[id].name),
    });
    form.confirm(token?.from ? 'Move it' : 'Place it');
    if (!token) return undefined;
    form.note(TERRORS[token.id].text);
    const to = form.place('territory', { name: 'to', label: 'Stronghold', items: freeStrongholds(game) });
    return to ? { face: token.id, from: token.from, to } : undefined;
  },
  resolve(game, seat, choice) {
    if (!choice) return;
    const { face, from, to } = choice;
    // Steps are public, so the token's place in the supply says which one it is.
    if (!from) terror(game).supply = [...without(terror(game).supply, face), face];
    const detail = from ? `from ${placeName(from)} to ${placeName(to)}` : placeName(to);
    if (from)
      game.reveal(null, 'MOR-4', '{faction} means to move its Terror token in {from}.', { faction: seat, from });
    usePower(game, power.by(seat, { detail }), lay({ from, to }));
  },
});

const offerPlacement = plainStep('moritani.offer-terror', (game) => {
  const { supply, placed } = terror(game);
  if (supply.length + placed.length > 0 && freeStrongholds(game).length > 0) game.next(choose.ask(MORITANI));
});

/** After the traitor's replacement and before Extortion (MOR-16). */
export const terrorPlacement: Plugin = [
  power.listedFor(MORITANI),
  mentatBegins.add((game) => game.next(offerPlacement), 4.1),
];
