import type { TerritoryId } from '../../../shared/board/index.ts';
import type { FactionId } from '../../../shared/factions.ts';
import { canUseSpecial, mightUseSpecial, playSpecial } from '../../cards/karama/special.ts';
import type { Game } from '../../kernel/game.ts';
import type { Plugin } from '../../kernel/hooks.ts';
import { offer } from '../../kernel/offers.ts';
import { defineStep } from '../../kernel/steps.ts';
import { defineMoment, topics, windowFor } from '../../kernel/windows.ts';
import { isNexusOpen } from '../../phases/nexus.ts';
import { blowMade, wormAppears } from '../../phases/spice-blow.ts';
import { FREMEN } from './sheet.ts';
import { sandField } from './worm-placement.ts';

const ID = 'fremen.special';
const TITLE = 'Special Karama: call a worm';
const WHEN = 'A spice blow is over';

const afterBlow = defineMoment('blow', { title: () => WHEN });

/** It joins the blow's own worms, so it shares their Nexus and rides (FRE-20). */
const call = defineStep<{ faction: FactionId; place: TerritoryId }>(ID, (game, { faction, place }) => {
  game.reveal(null, 'FRE-19', '{faction} calls a worm to {place}.', { faction, place });
  game.next(wormAppears({ place }));
});

function callWorm(game: Game, faction: FactionId, place: TerritoryId): void {
  playSpecial(game, faction, call({ faction, place }));
}

export const fremenSpecial: Plugin = [
  topics.add({ topic: 'blow', title: WHEN, faction: null }),
  blowMade.add((game) => {
    if (game.state.turn > 1) game.next(windowFor(afterBlow()));
  }),
  afterBlow.reaction({
    id: ID,
    label: () => TITLE,
    asks: (game, seat) => seat === FREMEN && mightUseSpecial(game, seat),
    able: canUseSpecial,
    form: sandField,
    resolve: callWorm,
  }),
  offer({
    kind: ID,
    rule: 'FRE-19',
    title: TITLE,
    available: (game, seat) => seat === FREMEN && isNexusOpen(game) && canUseSpecial(game, seat),
    form: sandField,
    resolve: callWorm,
  }),
];
