import type { CardId } from '../../../../../shared/cards.ts';
import type { FactionId } from '../../../../../shared/factions.ts';
import type { Troops } from '../../../../../shared/forces.ts';
import type { Answer } from '../../../../../shared/forms.ts';
import { from, type Table } from '../../../scenario.ts';

export const C = 'choam';

export function move(space: string, to: string, troops: number | Troops): Answer {
  return { from: space.split(':')[0] ?? space, to, forces: from(space, troops) };
}

/** A seat plays Karama against the announced use of a Worthless card. */
export function stop(game: Table, seat: FactionId, card: CardId): Table {
  return game.react(seat, { play: `cancel:choam.${card}:${card}` });
}

/** What the open window is about, or nothing if the table waits on something else. */
export function topicsOf(game: Table): string[] {
  const [seat = null] = game.waitingOn;
  return game.waitingFor === 'window'
    ? (game.view(seat).seat?.decisions[0]?.about.map(({ topic }) => topic) ?? [])
    : [];
}
