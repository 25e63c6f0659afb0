import { CARD_KINDS, CARDS, type CardFacts, type CardId } from '../../shared/cards.ts';
import { h, type Piece } from '../dom.ts';
import { type GlyphName, glyph } from './glyphs.ts';

/** `mini` is a picture alone, `small` adds the name, and `large` the text. */
export type CardSize = 'mini' | 'small' | 'large';

const BY_ROLE: Record<CardFacts['role'], GlyphName> = {
  weapon: 'blade',
  defense: 'snooper',
  worthless: 'outcry',
  hero: 'helmet',
  special: 'knot',
};

const BY_CARD: Partial<Record<CardId, GlyphName>> = {
  'maula-pistol': 'pistol',
  stunner: 'pistol',
  'hunter-seeker': 'dart',
  chaumas: 'vial',
  chaumurky: 'goblet',
  'ellaca-drug': 'vial',
  'basilia-weapon': 'vial',
  'gom-jabbar': 'needle',
  lasgun: 'lasgun',
  shield: 'shield',
  baliset: 'baliset',
  'jubba-cloak': 'cloak',
  kulon: 'kulon',
  'la-la-la': 'notes',
  'trip-to-gamont': 'planet',
  truthtrance: 'eye',
  'family-atomics': 'blast',
  hajr: 'trail',
  'tleilaxu-ghola': 'tank',
  'weather-control': 'storm',
  'poison-blade': 'poison-blade',
  'weirding-way': 'palm',
  'poison-tooth': 'tooth',
  'artillery-strike': 'shell',
  'shield-snooper': 'shield-snooper',
  chemistry: 'flask',
  harvester: 'harvester',
  thumper: 'thumper',
  amal: 'hourglass',
  recruits: 'seats',
  reinforcements: 'banner',
  'harass-and-withdraw': 'retreat',
  distrans: 'bat',
  'juice-of-sapho': 'drop',
  'mirror-weapon': 'mirror',
  'nullentropy-box': 'box',
  ornithopter: 'thopter',
  'residual-poison': 'goblet',
  'semuta-drug': 'notes',
  'stone-burner': 'flame',
};

function cardGlyph(id: CardId): Piece {
  return glyph(BY_CARD[id] ?? BY_ROLE[CARDS[id].role]);
}

/** A word this long needs smaller type on a small card. */
const LONG_WORD = /\w{11}/;

/** Spans only, so that it may stand in a button or a label. */
export function cardFace(id: CardId, size: CardSize = 'small'): Piece {
  const { name, role, kinds, text } = CARDS[id];
  const kind = size === 'small' && kinds.length > 1 ? role : kinds.map((each) => CARD_KINDS[each]).join(', ');
  return h(
    'span.card-face',
    { 'data-role': role, 'data-size': size },
    h('span.card-art', {}, cardGlyph(id)),
    h(size === 'mini' ? 'span.unseen' : 'span.card-title', { 'data-tight': LONG_WORD.test(name) }, name),
    size !== 'mini' && [' ', h('span.card-kind', {}, kind.replace(' card', ''))],
    size === 'large' && [' ', h('span.card-text', {}, text)],
  );
}

/** Decoration: say in words that a card lies there. */
export function cardBack(size: CardSize = 'small', deck: 'treachery' | 'spice' = 'treachery'): Piece {
  return h('span.card-back', { 'data-size': size, 'data-deck': deck }, glyph(deck === 'spice' ? 'spice' : 'blade'));
}
