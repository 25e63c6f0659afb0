import type { TerritoryId } from '../../../shared/board/index.ts';
import { placeName } from '../../../shared/names.ts';
import { forcesIn } from '../../core/forces.ts';
import { defineDecision } from '../../kernel/decisions.ts';
import type { Plugin } from '../../kernel/hooks.ts';
import { Mark } from '../../kernel/marks.ts';
import { Power, powerAnnounced } from '../../kernel/powers.ts';
import { defineStep } from '../../kernel/steps.ts';
import { windowFor } from '../../kernel/windows.ts';
import { wormComing, wormSpares } from '../../phases/spice-blow.ts';
import { FREMEN } from './sheet.ts';

const ownSafety = new Power('fremen.worm-safety', { name: 'its safety from the worm', rule: 'FRE-6', lasts: 'action' });
const allySafety = new Power('fremen.ally-worm-safety', {
  name: 'its protection of its ally from the worm',
  rule: 'FRE-9',
  lasts: 'action',
});
const allySpared = new Mark('ally-spared', 'action');

const spareAlly = defineDecision<boolean, { place: TerritoryId }>('fremen.spare-ally', {
  rule: 'FRE-9',
  title: (_game, { place }) => `Spare the ally's forces in ${placeName(place)}`,
  form(form) {
    form.confirm('Spare them');
    return !form.passes('Let the worm feed');
  },
  resolve(game, _seat, spares) {
    if (spares) allySpared.add(game);
  },
});

const announce = defineStep<{ place: TerritoryId }>('fremen.worm-safety', (game, { place }) => {
  const present = forcesIn(game, game.board.territory(place), FREMEN).length > 0;
  const powers = [...(present ? [ownSafety] : []), ...(allySpared.isSet(game) ? [allySafety] : [])];
  game.next(windowFor(...powers.map((power) => powerAnnounced(power.by(FREMEN)))));
});

export const wormSafety: Plugin = [
  ownSafety.listedFor(FREMEN),
  allySafety.listedFor(FREMEN),

  wormComing.add((game, territory) => {
    const ally = game.allyOf(FREMEN);
    if (ally && forcesIn(game, territory, ally).length > 0) game.next(spareAlly.ask(FREMEN, { place: territory.id }));
    game.next(announce({ place: territory.id }));
  }),
  wormSpares.add((game, rule, faction) => {
    if (faction === FREMEN) return ownSafety.isCancelled(game) ? rule : 'FRE-6';
    return faction === game.allyOf(FREMEN) && allySpared.isSet(game) && !allySafety.isCancelled(game) ? 'FRE-9' : rule;
  }),
];
