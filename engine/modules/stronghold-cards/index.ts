import type { Kit } from '../../kit.ts';
import { arrakeen } from './arrakeen.ts';
import { carthag } from './carthag.ts';
import { habbanyaSietch } from './habbanya-sietch.ts';
import { holding } from './holders.ts';
import { sietchTabr, tueksSietch } from './income.ts';
import { mobileStronghold } from './mobile-stronghold.ts';

export const strongholdCards: Kit = {
  advanced: [holding, arrakeen, carthag, habbanyaSietch, sietchTabr, tueksSietch, mobileStronghold],
};
