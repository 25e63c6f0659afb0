import type { TerritoryId } from '../../../../shared/board/index.ts';
import { placeName } from '../../../../shared/names.ts';
import { without } from '../../../core/treachery.ts';
import { defineDecision } from '../../../kernel/decisions.ts';
import type { Form } from '../../../kernel/form.ts';
import type { Game } from '../../../kernel/game.ts';
import { Catalog, type Plugin, refuse } from '../../../kernel/hooks.ts';
import { Power, usePower } from '../../../kernel/powers.ts';
import { defineStep, plainStep } from '../../../kernel/steps.ts';
import { mentatBegins } from '../../../phases/mentat.ts';
import { MORITANI } from '../sheet.ts';
import {
  bringToTop,
  liftTerror,
  supplyOf,
  TERRORS,
  type TerrorId,
  terror,
  terrorGround,
  terrorStrongholds,
  terrorsIn,
} from './tokens.ts';

const power = new Power('moritani.place-terror', { name: 'its placing of Terror', rule: 'MOR-5', lasts: 'use' });

/** Something that Moritani can spend to put a token from the supply in any territory. */
interface Licence {
  id: string;
  label: string;
  /** Judged on public facts alone. */
  mightHave(game: Game): boolean;
  has(game: Game): boolean;
  spend(game: Game): void;
}

export const terrorLicences = new Catalog<Licence>();

export function mightPlaceAnywhere(game: Game): boolean {
  return terror(game).supply.length > 0 && terrorLicences.all(game).some((licence) => licence.mightHave(game));
}

function licenceOf(game: Game): Licence | undefined {
  return terrorLicences.all(game).find((licence) => licence.has(game));
}

/** Whether a token from the supply has somewhere to go, given the usual places. */
export function canPlaceFromSupply(game: Game, usual: readonly TerritoryId[]): boolean {
  return terror(game).supply.length > 0 && (usual.length > 0 || licenceOf(game) !== undefined);
}

export interface Destination {
  to: TerritoryId;
  /** What must be spent to go there. */
  licence?: Licence;
}

/** Asks where a token from the supply goes: to one of the usual strongholds, or anywhere by a licence. */
export function destinationFields(form: Form, game: Game, usual: readonly TerritoryId[]): Destination | undefined {
  const held = licenceOf(game);
  if (held && usual.length === 0) form.note(`${held.label}.`);
  const licence = held && (usual.length === 0 || form.flag(held.id, held.label)) ? held : undefined;
  const items = licence ? terrorGround(game).map(({ id }) => id) : usual;
  const to = form.place('territory', { name: 'to', label: licence ? 'Territory' : 'Stronghold', items });
  return to ? { to, licence } : undefined;
}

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
  return terrorStrongholds(game).filter((id) => terrorsIn(game, id).length === 0);
}

const choose = defineDecision<(Placing & Destination & { face: TerrorId }) | null>('moritani.place-terror', {
  rule: 'MOR-4',
  title: 'Place or move a Terror token',
  form(form, game) {
    if (form.passes('Leave them as they are')) return null;
    const free = freeStrongholds(game);
    const items: { id: TerrorId; from: TerritoryId | null }[] = [
      ...(canPlaceFromSupply(game, free) ? supplyOf(game) : []).map((id) => ({ id, from: null })),
      ...(free.length > 0 ? terror(game).placed : []).map(({ face, place }) => ({ id: face, from: place })),
    ];
    if (items.length === 0) return form.onlyPass(refuse('MOR-4', 'Every stronghold has a Terror token.'));
    const token = form.one({
      name: 'token',
      label: 'Token',
      items,
      text: ({ id, from }) => (from ? `${TERRORS[id].name}, from ${placeName(from)}` : TERRORS[id].name),
    });
    form.confirm(token?.from ? 'Move it' : 'Place it');
    if (!token) return undefined;
    form.note(TERRORS[token.id].text);
    if (!token.from) {
      const destination = destinationFields(form, game, free);
      return destination && { ...destination, face: token.id, from: null };
    }
    const to = form.place('territory', { name: 'to', label: 'Stronghold', items: free });
    return to ? { face: token.id, from: token.from, to } : undefined;
  },
  resolve(game, seat, choice) {
    if (!choice) return;
    const { face, from, to, licence } = choice;
    licence?.spend(game);
    // Steps are public, so the token's place in its stack or the supply says which one it is.
    const placed = terror(game).placed.find((token) => token.face === face);
    if (placed) bringToTop(game, placed);
    else terror(game).supply = [...without(terror(game).supply, face), face];
    const detail = from ? `from ${placeName(from)} to ${placeName(to)}` : placeName(to);
    if (from)
      game.reveal(null, 'MOR-4', '{faction} means to move its Terror token in {from}.', { faction: seat, from });
    usePower(game, power.by(seat, { detail }), lay({ from, to }));
  },
});

const offerPlacement = plainStep('moritani.offer-terror', (game) => {
  const { supply, placed } = terror(game);
  const hasRoom = supply.length + placed.length > 0 && freeStrongholds(game).length > 0;
  if (hasRoom || mightPlaceAnywhere(game)) game.next(choose.ask(MORITANI));
});

/** After the traitor's replacement and before Extortion (MOR-16). */
export const terrorPlacement: Plugin = [
  power.listedFor(MORITANI),
  mentatBegins.add((game) => game.next(offerPlacement), 4.1),
];
