import { isWorthless } from '../../../shared/cards.ts';
import { playsAsKarama } from '../../cards/karama/play.ts';
import type { Plugin } from '../../kernel/hooks.ts';
import { Power } from '../../kernel/powers.ts';
import { BENE_GESSERIT } from './sheet.ts';

const power = new Power('bene-gesserit.worthless-karama', {
  name: 'a Worthless card as a Karama',
  rule: 'BEN-10',
  lasts: 'use',
});

export const worthlessKarama: Plugin = [
  power.listedFor(BENE_GESSERIT),
  playsAsKarama.add((_game, standIn, { faction, card }) =>
    faction === BENE_GESSERIT && isWorthless(card) ? { id: card, power: power.by(faction) } : standIn,
  ),
];
