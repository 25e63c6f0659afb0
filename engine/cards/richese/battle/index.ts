import type { Kit } from '../../../kit.ts';
import { mirrorWeapon } from './mirror-weapon.ts';
import { portableSnooper } from './portable-snooper.ts';
import { stoneBurner } from './stone-burner.ts';

export const richeseBattleCards: Kit = { always: [mirrorWeapon, portableSnooper, stoneBurner] };
