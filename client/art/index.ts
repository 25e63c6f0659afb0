import './art.css';

export { type CardSize, cardBack, cardFace } from './cards.ts';
export { type GlyphName, glyph } from './glyphs.ts';
export { leaderDisc } from './leaders.ts';
