import type { Kit } from '../../kit.ts';
import { fedaykin } from './fedaykin.ts';
import { freeSupport } from './free-support.ts';
import { fremenMovement } from './movement.ts';
import { fremenRevival } from './revival.ts';
import { fremenSheet } from './sheet.ts';
import { fremenShipment } from './shipment.ts';
import { fremenSpecial } from './special-karama.ts';
import { fremenStart } from './start.ts';
import { stormCards } from './storm-card.ts';
import { stormLosses } from './storm-losses.ts';
import { fremenVictory } from './victory.ts';
import { wormPlacement } from './worm-placement.ts';
import { wormRide } from './worm-ride.ts';
import { wormSafety } from './worm-safety.ts';

export const fremen: Kit = {
  always: [
    fremenSheet,
    fremenStart,
    fremenShipment,
    fremenMovement,
    wormSafety,
    wormRide,
    fremenRevival,
    fremenVictory,
  ],
  advanced: [stormCards, wormPlacement, stormLosses, fedaykin, freeSupport, fremenSpecial],
};
