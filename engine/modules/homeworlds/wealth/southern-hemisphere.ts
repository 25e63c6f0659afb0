import { committedSpice, transferSpice } from '../../../core/spice.ts';
import { FREMEN } from '../../../factions/fremen/sheet.ts';
import type { Game } from '../../../kernel/game.ts';
import { LATE, type Plugin } from '../../../kernel/hooks.ts';
import { Mark } from '../../../kernel/marks.ts';
import { plainStep } from '../../../kernel/steps.ts';
import { collected, collectionOver } from '../../../phases/collection.ts';
import { occupierOf } from '../occupation.ts';
import { offerShare } from './income.ts';

const WORLD = 'southern-hemisphere';

const takings = new Mark('fremen-takings', 'phase');

function tribute(game: Game): number {
  return takings.isSet(game) && occupierOf(game, WORLD) ? Math.floor(takings.count(game) / 2) : 0;
}

const payTribute = plainStep('southern-hemisphere.tribute', (game) => {
  const faction = occupierOf(game, WORLD);
  const amount = Math.min(tribute(game), game.faction(FREMEN).spice);
  const count = takings.count(game);
  takings.clear(game);
  if (!faction || amount === 0) return;
  transferSpice(game, FREMEN, faction, amount);
  const template = '{faction} takes {amount} of the {count} spice that {other} collected.';
  game.log('HOM-37', template, { faction, other: FREMEN, amount, count });
  offerShare(game, faction, WORLD, amount);
});

/** HOM-37. The half is held from the moment it is collected, so that the Fremen cannot spend it first. */
export const southernHemisphere: Plugin = [
  collected.add((game, { faction, amount }) => {
    if (faction === FREMEN) takings.add(game, undefined, amount);
  }),
  committedSpice.add((game, amount, { faction }) => (faction === FREMEN ? amount + tribute(game) : amount)),
  collectionOver.add((game) => game.next(payTribute), LATE),
];
