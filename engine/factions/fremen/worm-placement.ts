import type { TerritoryId } from '../../../shared/board/index.ts';
import { placeName } from '../../../shared/names.ts';
import { defineDecision } from '../../kernel/decisions.ts';
import type { Form } from '../../kernel/form.ts';
import type { Game } from '../../kernel/game.ts';
import type { Plugin } from '../../kernel/hooks.ts';
import { Power, usePower } from '../../kernel/powers.ts';
import { defineStep } from '../../kernel/steps.ts';
import { furtherWorm, satedWorm, wormAppears } from '../../phases/spice-blow.ts';
import { FREMEN } from './sheet.ts';

const power = new Power('fremen.worm-placement', {
  name: 'its placing of a further worm',
  rule: 'FRE-13',
  lasts: 'turn',
});

export function sandField(form: Form, game: Game): TerritoryId | undefined {
  const items = game.board.territories.flatMap(({ id, terrain }) => (terrain === 'sand' ? [id] : []));
  return form.place('territory', { name: 'territory', label: 'Where the worm appears', items });
}

const placeWorm = defineDecision<TerritoryId | null, { usual: TerritoryId }>('fremen.place-worm', {
  rule: 'FRE-12',
  title: 'Place a further worm',
  form(form, game, _seat, { usual }) {
    if (form.passes(`Leave it in ${placeName(usual)}`)) return null;
    form.confirm('Place');
    return sandField(form, game);
  },
  resolve(game, faction, place, { usual }) {
    if (!place) {
      game.next(satedWorm({ place: usual }));
      return;
    }
    game.log('FRE-12', '{faction} sends the worm to {place}.', { faction, place });
    usePower(
      game,
      power.by(faction, { detail: placeName(place) }),
      wormAppears({ place }),
      satedWorm({ place: usual }),
    );
  },
});

const offerPlacement = defineStep<{ usual: TerritoryId }>('fremen.offer-worm', (game, { usual }) => {
  game.reveal(null, 'BLO-4', 'A further worm comes.');
  game.next(placeWorm.ask(FREMEN, { usual }));
});

export const wormPlacement: Plugin = [
  power.listedFor(FREMEN),
  furtherWorm.add((game, step, usual) => (power.isCancelled(game) ? step : offerPlacement({ usual }))),
];
