import type { TerritoryId } from '../../../../shared/board/index.ts';
import { placeName } from '../../../../shared/names.ts';
import { BANK, transferSpice } from '../../../core/spice.ts';
import { without } from '../../../core/treachery.ts';
import { MORITANI } from '../../../factions/moritani/sheet.ts';
import {
  canPlaceFromSupply,
  type Destination,
  destinationFields,
  mightPlaceAnywhere,
} from '../../../factions/moritani/terror/placement.ts';
import {
  liftTerror,
  type PlacedTerror,
  returnToSupply,
  supplyOf,
  TERRORS,
  type TerrorId,
  terror,
  terrorStrongholds,
  terrorsIn,
} from '../../../factions/moritani/terror/tokens.ts';
import { terrorGuard } from '../../../factions/moritani/terror/trigger.ts';
import { defineDecision } from '../../../kernel/decisions.ts';
import type { Form } from '../../../kernel/form.ts';
import type { Game } from '../../../kernel/game.ts';
import { LATE, type Plugin, refuse } from '../../../kernel/hooks.ts';
import { plainStep } from '../../../kernel/steps.ts';
import { afterHarvest } from '../../../phases/collection.ts';
import { isPenalised, occupiersOf } from '../occupation.ts';
import { isHigh } from '../population.ts';

const WORLD = 'grumman';
const REWARD = 4;
const LEAST_ENTRY = 3;
/** After all other income (COL-4). */
const STEP = LATE + 15;

type Plot = (Destination & { face: TerrorId }) | { taken: PlacedTerror };

function trappedStrongholds(game: Game): TerritoryId[] {
  return terrorStrongholds(game).filter((id) => terrorsIn(game, id).length > 0);
}

function plotFields(form: Form, game: Game): Plot | undefined {
  const strongholds = trappedStrongholds(game);
  const items: { id: TerrorId; taken?: PlacedTerror }[] = [
    ...(canPlaceFromSupply(game, strongholds) ? supplyOf(game) : []).map((id) => ({ id })),
    ...terror(game).placed.map((taken) => ({ id: taken.face, taken })),
  ];
  if (items.length === 0) return form.onlyPass(refuse('HOM-72', 'No Terror token is on the board.'));
  form.note(`Either way you gain ${REWARD} spice.`);
  const token = form.one({
    name: 'token',
    label: 'Token',
    items,
    text: ({ id, taken }) =>
      taken ? `Take back ${TERRORS[id].name} from ${placeName(taken.place)}` : `Add ${TERRORS[id].name}`,
  });
  form.confirm(token?.taken ? 'Take it back' : 'Add it');
  if (!token) return undefined;
  if (token.taken) return { taken: token.taken };
  form.note(TERRORS[token.id].text);
  const destination = destinationFields(form, game, strongholds);
  return destination && { ...destination, face: token.id };
}

const choose = defineDecision<Plot | null>('grumman.terror', {
  rule: 'HOM-72',
  title: 'Grumman: add a Terror token, or take one back',
  form: (form, game) => (form.passes('Do neither') ? null : plotFields(form, game)),
  resolve(game, faction, plot) {
    if (!plot) return;
    const facts = { faction, amount: REWARD };
    if ('taken' in plot) {
      returnToSupply(game, liftTerror(game, plot.taken));
      const template = '{faction} takes back a Terror token from {place}, and gains {amount} spice.';
      game.reveal(null, 'HOM-72', template, { ...facts, place: plot.taken.place, use: 'remove' });
    } else {
      const { face, to: place, licence } = plot;
      licence?.spend(game);
      terror(game).supply = without(terror(game).supply, face);
      terror(game).placed.push({ place, face });
      game.log('HOM-72', '{faction} adds a Terror token in {place}, and gains {amount} spice.', {
        ...facts,
        place,
        use: 'add',
      });
    }
    transferSpice(game, BANK, faction, REWARD);
  },
});

const offerPlot = plainStep('grumman.offer-terror', (game) => {
  if (isHigh(game, WORLD) && (terror(game).placed.length > 0 || mightPlaceAnywhere(game)))
    game.next(choose.ask(MORITANI));
});

/** HOM-72 to HOM-75. */
export const grummanTerror: Plugin = [
  afterHarvest.add((game) => game.next(offerPlot), STEP),
  terrorGuard.add((game, { entrant, count }) => {
    if (occupiersOf(game, WORLD).includes(entrant))
      return refuse('HOM-74', 'Terror cannot strike the Occupier of Grumman or its ally.');
    return count < LEAST_ENTRY && isPenalised(game, WORLD)
      ? refuse('HOM-73', `Grumman is low or occupied, so Terror cannot strike fewer than ${LEAST_ENTRY} forces.`)
      : undefined;
  }),
];
