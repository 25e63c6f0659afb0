import type { TerritoryId } from '../../../../shared/board/index.ts';
import type { Game } from '../../../kernel/game.ts';
import { invariants, type Plugin } from '../../../kernel/hooks.ts';
import { Mark } from '../../../kernel/marks.ts';
import { defineSlice } from '../../../kernel/slices.ts';
import { battleEnds, resultKnown } from '../../../phases/battle/phase.ts';
import { battles } from '../../../phases/battle/state.ts';

export const ATREIDES = 'atreides';

const STAGES = ['owed', 'offered', 'taken', 'declined', 'missed'] as const;
type Stage = (typeof STAGES)[number];

/** What has become of the one offer that an Atreides victory earns (CAL-5). It lasts until that battle ends. */
export interface Victory {
  territory: TerritoryId;
  stage: Stage;
}

declare module '../../../kernel/state.ts' {
  interface Slices {
    caladan: { victory: Victory | null };
  }
}

export const record = defineSlice('caladan', () => ({ victory: null }), { victory: 'public' });

/** A second account of the stage, so that neither can be changed without the other showing it. */
const standsAt = new Mark('caladan-reinforcement', 'battle');

/** The place of the battle in hand, if Atreides made the winning plan (CAL-3, CAL-17). */
function placeWon(game: Game): TerritoryId | undefined {
  const battle = battles(game).current;
  return battle?.outcome?.winner === ATREIDES ? battle.territory : undefined;
}

export function advance(game: Game, stage: Stage): void {
  const territory = placeWon(game);
  if (!territory) throw new Error('Atreides have not won this battle.');
  for (const earlier of STAGES) standsAt.clear(game, earlier);
  standsAt.add(game, stage);
  record(game).victory = { territory, stage };
}

function isSound(game: Game): boolean {
  const { victory } = record(game);
  const territory = placeWon(game);
  const fitsBattle = territory ? victory?.territory === territory && STAGES.includes(victory.stage) : victory === null;
  return fitsBattle && STAGES.every((stage) => standsAt.count(game, stage) === Number(stage === victory?.stage));
}

export const victoryRecord: Plugin = [
  record.handler,
  resultKnown.add((game) => {
    if (placeWon(game)) advance(game, 'owed');
  }),
  battleEnds.add((game) => {
    record(game).victory = null;
  }),
  invariants.add((game) => (isSound(game) ? [] : ["The record of Caladan's reinforcement does not fit the battle."])),
];
