import type { FactionId } from '../../../../shared/factions.ts';
import type { Token } from '../../../../shared/view.ts';
import type { Game } from '../../../kernel/game.ts';
import type { Plugin } from '../../../kernel/hooks.ts';
import { mapTokens, note, publicNotes, seatNotes } from '../../../kernel/notes.ts';
import { RICHESE } from '../sheet.ts';
import { hasSeenToken, noField, tokenOnBoard, twinFaceUp } from './state.ts';

function tokensFor(game: Game, viewer: FactionId | null): Token[] | undefined {
  const token = tokenOnBoard(game);
  if (!token) return undefined;
  const knows = viewer === RICHESE || (viewer !== null && hasSeenToken.isSet(game, viewer));
  const face = knows ? String(noField(game).hidden) : null;
  return [
    {
      kind: 'no-field',
      place: token.place,
      owner: RICHESE,
      face,
      title: face ? `No-Field ${face}` : 'No-Field',
      text: `Counts as one Richese force until it is revealed. It then brings ${face ?? '0, 3 or 5'} from reserves.`,
      rule: 'RIC-23',
    },
  ];
}

export const tokenDisplay: Plugin = [
  mapTokens.add(tokensFor),
  publicNotes.add((game) => {
    const { shown, hidden } = noField(game);
    if (shown === null || (hidden !== null && !twinFaceUp.isSet(game))) return undefined;
    const facts = { faction: RICHESE, count: shown } as const;
    if (hidden !== null) return [note('faction', 'no-field-twin', 'RIC-22', 'Face-up No-Field: the {count}.', facts)];
    return [note('faction', 'no-field-used', 'RIC-22', 'Last No-Field: the {count}. It cannot be the next.', facts)];
  }),
  seatNotes.add((game, seat) => {
    const token = seat === RICHESE && tokenOnBoard(game);
    if (!token) return undefined;
    const facts = { faction: seat, place: token.place, count: noField(game).hidden ?? 0 };
    return [note('faction', 'no-field', 'RIC-21', 'Your No-Field in {place} is the {count}.', facts)];
  }),
];
