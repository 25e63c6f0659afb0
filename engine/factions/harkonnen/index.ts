import type { Kit } from '../../kit.ts';
import { allyTraitor } from './ally-traitor.ts';
import { bonusCard } from './bonus-card.ts';
import { harkonnenCaptives } from './captives.ts';
import { harkonnenSheet } from './sheet.ts';
import { harkonnenSpecial } from './special-karama.ts';
import { harkonnenTreachery } from './treachery.ts';

export const harkonnen: Kit = {
  always: [harkonnenSheet, harkonnenTreachery, bonusCard, allyTraitor],
  advanced: [harkonnenCaptives, harkonnenSpecial],
};
