import type { SpaceId } from '../../../shared/board/index.ts';
import { DISCOVERIES, DISCOVERY_CARDS, DISCOVERY_KIND_NAMES, type DiscoveryKind } from '../../../shared/discoveries.ts';
import { placeName } from '../../../shared/names.ts';
import { forcesIn, killForces } from '../../core/forces.ts';
import { destroySpice } from '../../core/spice.ts';
import type { Plugin } from '../../kernel/hooks.ts';
import { defineStep } from '../../kernel/steps.ts';
import { extraTerritoryCards } from '../../phases/spice-deck.ts';
import { discoveryTokens, drawToken, SEERS } from './tokens.ts';

const layToken = defineStep<{ pool: DiscoveryKind; place: SpaceId }>('discovery.lay-token', (game, { pool, place }) => {
  const face = drawToken(game, pool);
  const faction = SEERS[pool];
  discoveryTokens(game).placed.push({ kind: pool, place, face, seenBy: [] });
  game.log('DIS-3', `A ${DISCOVERY_KIND_NAMES[pool]} token is placed face down in {place}.`, { place, use: pool });
  if (!game.isSeated(faction)) return;
  const text = DISCOVERIES[face].name;
  game.reveal([faction], 'DIS-12', '{faction} sees that the token in {place} is {text}.', { faction, place, text });
});

/** DIS-2 to DIS-6. */
export const discoveryCards: Plugin = DISCOVERY_CARDS.map(({ id, spice, kind, token }) =>
  extraTerritoryCards.add({
    id,
    space: spice,
    more: `a Discovery that clears the territory and puts a ${DISCOVERY_KIND_NAMES[kind]} token in ${placeName(token)}`,
    singleUse: 'DIS-6',
    turned(game) {
      const { territory } = game.board.space(spice);
      game.reveal(null, 'DIS-2', 'A Discovery card is turned, and clears {place}.', { place: territory.id, use: id });
      destroySpice(game, territory, 'DIS-3');
      killForces(game, forcesIn(game, territory), territory.id, 'other', 'DIS-3');
    },
    after: layToken({ pool: kind, place: token }),
  }),
);
