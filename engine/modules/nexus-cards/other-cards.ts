import { ifAbsent, ifSeated, joinKits, type Kit } from '../../kit.ts';
import { choamBetrayal } from './choam-betrayal.ts';
import { choamCunning } from './choam-cunning.ts';
import { choamSale } from './choam-sale.ts';
import { ecazBetrayal } from './ecaz-betrayal.ts';
import { ecazCunning } from './ecaz-cunning.ts';
import { ecazSecretAlly } from './ecaz-secret-ally.ts';
import { fremenBetrayal } from './fremen/betrayal.ts';
import { fremenCunning } from './fremen/cunning.ts';
import { fremenSecretAlly } from './fremen/secret-ally.ts';
import { moritaniTerrorCard } from './moritani-terror.ts';
import { tleilaxuSecretAlly } from './tleilaxu-secret-ally.ts';

export const otherCards: Kit = joinKits(
  ifSeated('fremen', { always: [fremenBetrayal, fremenCunning] }),
  ifAbsent('fremen', { always: [fremenSecretAlly] }),
  ifAbsent('tleilaxu', { always: [tleilaxuSecretAlly] }),
  ifSeated('choam', { always: [choamBetrayal, choamCunning] }),
  ifAbsent('choam', { always: [choamSale] }),
  ifSeated('ecaz', { always: [ecazBetrayal] }),
  ifAbsent('ecaz', { always: [ecazSecretAlly] }),
  ecazCunning,
  moritaniTerrorCard,
);
