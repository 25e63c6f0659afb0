import { ifAbsent, ifSeated, joinKits, type Kit } from '../../kit.ts';
import { guildBetrayal } from './guild-betrayal.ts';
import { guildCunning } from './guild-cunning.ts';
import { guildSecretAlly } from './guild-secret-ally.ts';
import { richeseCunning, richeseSecretAlly } from './richese-shipments.ts';

export const shippingCards: Kit = joinKits(
  ifSeated('guild', { always: [guildBetrayal, guildCunning] }),
  ifAbsent('guild', { always: [guildSecretAlly] }),
  ifSeated('richese', { always: [richeseCunning] }),
  ifAbsent('richese', { always: [richeseSecretAlly] }),
);
