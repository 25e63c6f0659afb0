import type { SpaceId, Territory } from '../../../shared/board/index.ts';
import { type ForceKind, type PlaceId, RESERVES, type Stack } from '../../../shared/forces.ts';
import { arrivalKind, arrived, type Entry, entryGuard, meetsAlly } from '../../core/arrivals.ts';
import { forcesIn, forcesMoved, transferForces } from '../../core/forces.ts';
import { defineDecision } from '../../kernel/decisions.ts';
import type { Game } from '../../kernel/game.ts';
import { type Plugin, refuse } from '../../kernel/hooks.ts';
import { Mark } from '../../kernel/marks.ts';
import { fixedForces, placingForces } from '../../phases/setup.ts';
import { meetingGuard } from '../../phases/shipment/movers.ts';
import { BENE_GESSERIT } from './sheet.ts';
import { freeForceSpaces } from './spiritual-advisor.ts';

/** Marks a territory whose advisors include one that came this turn with a shipment (BEN-18). */
const sworn = new Mark('advisors-sworn', 'turn');

export function kindIn(game: Game, territory: Territory): ForceKind | undefined {
  return forcesIn(game, territory, BENE_GESSERIT)[0]?.kind;
}

export function hasCompany(game: Game, territory: Territory): boolean {
  return territory.terrain !== 'polar' && forcesIn(game, territory).some(({ faction }) => faction !== BENE_GESSERIT);
}

export function isSworn(game: Game, place: PlaceId | undefined): boolean {
  const territory = place && (game.board.findSpace(place)?.territory ?? game.board.findTerritory(place));
  return territory ? sworn.isSet(game, territory.id) && kindIn(game, territory) === 'advisor' : false;
}

/** All the forces in a territory flip together (BEN-11). */
export function flip(game: Game, territory: Territory, kind: 'advisor' | 'ordinary', rule: string): void {
  const template = `The forces of {faction} in {place} become ${kind === 'advisor' ? 'advisors' : 'fighters'}.`;
  game.log(rule, template, { faction: BENE_GESSERIT, place: territory.id });
  sworn.clear(game, territory.id);
  transferForces(game, forcesIn(game, territory, BENE_GESSERIT), ({ place }) => ({ place, kind }));
}

/** BEN-16, BEN-18 and BEN-19. */
function kindOnArrival(game: Game, { space: { territory }, way, kind, from }: Entry): ForceKind {
  if (!hasCompany(game, territory)) return 'ordinary';
  return (
    kindIn(game, territory) ??
    (way === 'escort' || isSworn(game, from) ? 'advisor' : way === 'shipment' ? 'ordinary' : kind)
  );
}

const place = defineDecision<SpaceId>('bene-gesserit.start', {
  rule: 'BEN-14',
  title: 'Place the starting advisor',
  form(form, game) {
    form.confirm('Place');
    form.note('Alone in a territory it becomes a fighter.');
    return form.place('space', { name: 'to', label: 'Space', items: game.board.spaceIds });
  },
  resolve(game, faction, space) {
    const force: Stack = { faction, place: RESERVES, kind: 'ordinary', count: 1 };
    game.log('BEN-14', '{faction} places {forces} in {place}.', { faction, forces: { advisor: 1 }, place: space });
    transferForces(game, [force], () => ({ place: space, kind: 'advisor' }));
  },
});

export const advisors: Plugin = [
  fixedForces.add((_game, forces, faction) => (faction === BENE_GESSERIT ? undefined : forces)),
  placingForces.add((game) => game.next(place.ask(BENE_GESSERIT))),
  arrivalKind.add((game, kind, entry) => (entry.faction === BENE_GESSERIT ? kindOnArrival(game, entry) : kind)),
  entryGuard.add((game, entry) => {
    const fights =
      entry.faction === BENE_GESSERIT && isSworn(game, entry.from) && kindOnArrival(game, entry) !== 'advisor';
    return fights && hasCompany(game, entry.space.territory)
      ? refuse('BEN-18', 'Those advisors cannot become fighters beside another faction this turn.')
      : undefined;
  }),
  meetingGuard.add((_game, kinds) =>
    kinds.includes('advisor') && kinds.includes('ordinary')
      ? refuse('BEN-11', 'Advisors and fighters cannot stand in one territory.')
      : undefined,
  ),
  freeForceSpaces.add((game, spaces, shippedTo) => {
    const { territory } = game.board.space(shippedTo);
    const closed =
      spaces.includes(shippedTo) || kindIn(game, territory) === 'ordinary' || meetsAlly(game, BENE_GESSERIT, territory);
    return closed ? spaces : [...spaces, shippedTo];
  }),
  arrived.add((game, { faction, space, way, group }) => {
    if (faction !== BENE_GESSERIT) return;
    const { territory } = game.board.space(space);
    const origins = group
      .filter(({ place }) => game.board.findSpace(place))
      .map(({ place, kind }) => ({ origin: game.board.space(place).territory, kind }));
    const bound =
      way === 'escort' || origins.some(({ origin, kind }) => kind === 'advisor' && sworn.isSet(game, origin.id));
    for (const { origin } of origins) if (!kindIn(game, origin)) sworn.clear(game, origin.id);
    if (bound && kindIn(game, territory) === 'advisor') sworn.add(game, territory.id);
  }, 0),
  forcesMoved.add((game) => {
    for (const { place: space } of game.state.forces.filter(({ kind }) => kind === 'advisor')) {
      const { territory } = game.board.space(space);
      if (kindIn(game, territory) === 'advisor' && !hasCompany(game, territory))
        flip(game, territory, 'ordinary', 'BEN-15');
    }
  }),
];
