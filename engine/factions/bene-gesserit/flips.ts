import type { Territory, TerritoryId } from '../../../shared/board/index.ts';
import { troopsOf } from '../../../shared/forces.ts';
import { placeName } from '../../../shared/names.ts';
import { arrived, meetsAlly } from '../../core/arrivals.ts';
import { forcesIn, territoriesOf } from '../../core/forces.ts';
import { inStorm, isFullFor, standAsOne } from '../../core/occupancy.ts';
import { defineDecision } from '../../kernel/decisions.ts';
import type { Game } from '../../kernel/game.ts';
import { EARLY, type Plugin } from '../../kernel/hooks.ts';
import { note, seatNotes } from '../../kernel/notes.ts';
import { Power, powerAnnounced, usePower } from '../../kernel/powers.ts';
import { defineStep } from '../../kernel/steps.ts';
import { windowFor } from '../../kernel/windows.ts';
import { beforeShipments } from '../../phases/shipment/phase.ts';
import { flip, hasCompany, isSworn, kindIn } from './advisors.ts';
import { BENE_GESSERIT } from './sheet.ts';

const onArrival = new Power('bene-gesserit.flip-on-arrival', {
  name: 'its flip to fighters on arrival',
  rule: 'BEN-20',
  lasts: 'use',
});
const intrusion = new Power('bene-gesserit.intrusion', { name: 'its flip to advisors', rule: 'BEN-21', lasts: 'use' });
const beforeBattle = new Power('bene-gesserit.flip-to-fight', {
  name: 'its flip to fighters',
  rule: 'BEN-22',
  lasts: 'turn',
});

/** BEN-18 and BEN-23. */
function mayTakeUpArms(game: Game, territory: Territory): boolean {
  return (
    kindIn(game, territory) === 'advisor' &&
    !isSworn(game, territory.id) &&
    !meetsAlly(game, BENE_GESSERIT, territory) &&
    !isFullFor(game, BENE_GESSERIT, territory) &&
    !forcesIn(game, territory, BENE_GESSERIT).some(({ place }) => inStorm(game, game.board.space(place)))
  );
}

interface Flip {
  place: TerritoryId;
  to: 'advisor' | 'ordinary';
}

const turnOver = defineStep<Flip>('bene-gesserit.flip', (game, { place, to }) =>
  flip(game, game.board.territory(place), to, to === 'advisor' ? 'BEN-21' : 'BEN-20'),
);

const askFlip = defineDecision<boolean, Flip>('bene-gesserit.flip', {
  rule: 'BEN-11',
  title: (_game, { place, to }) => `Become ${to === 'advisor' ? 'advisors' : 'fighters'} in ${placeName(place)}`,
  form(form, _game, _seat, { to }) {
    form.confirm(to === 'advisor' ? 'Become advisors' : 'Become fighters');
    return !form.passes(to === 'advisor' ? 'Stay fighters' : 'Stay advisors');
  },
  resolve(game, seat, flips, { place, to }) {
    const power = to === 'advisor' ? intrusion : onArrival;
    if (flips) usePower(game, power.by(seat, { detail: placeName(place) }), turnOver({ place, to }));
  },
});

const offerFlip = defineStep<Flip>('bene-gesserit.offer-flip', (game, { place, to }) => {
  const territory = game.board.territory(place);
  const able =
    to === 'advisor'
      ? kindIn(game, territory) === 'ordinary' && hasCompany(game, territory)
      : mayTakeUpArms(game, territory);
  if (able) game.next(askFlip.ask(BENE_GESSERIT, { place, to }));
});

function readyToFight(game: Game): TerritoryId[] {
  return territoriesOf(game, BENE_GESSERIT).flatMap((territory) =>
    mayTakeUpArms(game, territory) ? [territory.id] : [],
  );
}

const takeUpArms = defineStep<{ places: TerritoryId[] }>('bene-gesserit.take-up-arms', (game, { places }) => {
  for (const place of places.filter((id) => !beforeBattle.isCancelled(game, id))) {
    flip(game, game.board.territory(place), 'ordinary', 'BEN-22');
  }
});

const askArms = defineDecision<TerritoryId[] | null>('bene-gesserit.take-up-arms', {
  rule: 'BEN-22',
  title: 'Turn advisors into fighters',
  form(form, game) {
    if (form.passes('Stay advisors')) return null;
    form.confirm('Become fighters');
    const items = readyToFight(game);
    return form.some({ name: 'territories', label: 'Where', items }, 1, items.length);
  },
  resolve(game, seat, places) {
    if (!places) return;
    const uses = places.map((subject) =>
      powerAnnounced(beforeBattle.by(seat, { subject, detail: placeName(subject) })),
    );
    game.next(windowFor(...uses), takeUpArms({ places }));
  },
});

export const flips: Plugin = [
  ...[onArrival, intrusion, beforeBattle].map((power) => power.listedFor(BENE_GESSERIT)),
  arrived.add((game, { faction, space, way, entered, joined }) => {
    const place = game.board.space(space).territory.id;
    if (faction !== BENE_GESSERIT) {
      // An ally that may share the territory intrudes like any other (ECA-26).
      const intrudes = faction !== game.allyOf(BENE_GESSERIT) || standAsOne(game, BENE_GESSERIT, faction);
      if (entered && intrudes) game.next(offerFlip({ place, to: 'advisor' }));
    } else if (way === 'move' && !joined) game.next(offerFlip({ place, to: 'ordinary' }));
  }, 2),
  seatNotes.add((game, seat) => {
    const place = seat === BENE_GESSERIT && askFlip.dataOf(game)?.place;
    if (!place) return undefined;
    const forces = troopsOf(forcesIn(game, game.board.territory(place), seat));
    return [note('table', 'flip', 'BEN-11', 'You have {forces} in {place}.', { forces, place })];
  }),
  // Asked at the last moment that the rule allows, when the most is known.
  beforeShipments.add((game) => {
    if (readyToFight(game).length > 0) game.next(askArms.ask(BENE_GESSERIT));
  }, EARLY),
];
