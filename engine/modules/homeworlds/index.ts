import { joinKits, type Kit } from '../../kit.ts';
import { worldBattles } from './battles/index.ts';
import { caladan } from './caladan/index.ts';
import { occupationRules } from './occupation.ts';
import { custody } from './population.ts';
import { worldPowers } from './powers/index.ts';
import { worldShipping } from './shipping/index.ts';
import { worldWealth } from './wealth/index.ts';

export const homeworlds: Kit = joinKits(
  { always: [custody, occupationRules] },
  worldShipping,
  worldBattles,
  caladan,
  worldWealth,
  worldPowers,
);
