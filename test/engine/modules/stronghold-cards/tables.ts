import type { Game } from '../../../../engine/kernel/game.ts';
import type { StrongholdCardId } from '../../../../engine/modules/stronghold-cards/cards.ts';
import { holders } from '../../../../engine/modules/stronghold-cards/holders.ts';
import { boardWith } from '../../../../shared/board/index.ts';
import type { FactionId } from '../../../../shared/factions.ts';
import { type Position, scenario, type Table } from '../../scenario.ts';

export const [E, G] = ['emperor', 'guild'] as const;

export function spaceOf(stronghold: string): string {
  return boardWith([]).findTerritory(stronghold)?.spaces[0] ?? stronghold;
}

export function holding(held: Partial<Record<StrongholdCardId, FactionId>>) {
  return (game: Game) => Object.assign(holders(game).held, held);
}

/** The Emperor attacks the Guild, which holds the card of the stronghold. Each has 8 forces there. */
export function siege(card: StrongholdCardId, more: Partial<Position> = {}): Table {
  const army = { [spaceOf(card)]: 8 };
  return scenario({
    factions: [E, G],
    rules: 'advanced',
    modules: ['stronghold-cards', 'ix-cards'],
    phase: 'battle',
    forces: { emperor: army, guild: army },
    arrange: holding({ [card]: G }),
    ...more,
  });
}

export function winnerOf(table: Table): FactionId | null | undefined {
  const { current, last } = table.state.slices.battles ?? {};
  return (current ?? last)?.outcome?.winner;
}
