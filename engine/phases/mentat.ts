import type { FactionId } from '../../shared/factions.ts';
import { LAST_TURN } from '../../shared/phases.ts';
import type { GameResult, VictoryCount } from '../../shared/view.ts';
import { sideOf } from '../core/alliances.ts';
import { isHeldBy, type Tenure, tenures } from '../core/occupancy.ts';
import { collectSetAside } from '../core/spice.ts';
import type { Game } from '../kernel/game.ts';
import { Query, Survey, Trigger } from '../kernel/hooks.ts';
import { Point, plainStep } from '../kernel/steps.ts';
import { openStretch } from './open-stretch.ts';

/** Steps 2 to 4 of VIC-8, after the bribes. Handlers are ordered by those numbers. */
export const mentatBegins = new Point('mentat.begins');

/** Step 6 of VIC-8. */
export const beforeVictory = new Point('mentat.before-victory');

/** The factions that may have something to do in step 5 of VIC-8, which stays open until they are ready. */
export const mentatActors = new Survey<FactionId>();
/** What a faction counts as strongholds besides those on the board. */
export const extraStrongholds = new Query<number, FactionId>();
/** Other wins that rank with one by strongholds, and are shared with it (VIC-4). */
export const outrightVictories = new Survey<GameResult>();
/** Who wins a last turn that brings no stronghold victory (VIC-5). The first handler to name a winner decides. */
export const lastTurnVictory = new Query<GameResult | null>();
/** May replace a win by strongholds (VIC-7). */
export const strongholdVictory = new Query<GameResult>();
export const gameEnds = new Trigger();

function targetOf(game: Game, faction: FactionId): number {
  return game.allyOf(faction) || game.order.length === 2 ? 4 : 3;
}

function countFor(game: Game, side: readonly FactionId[], board: readonly Tenure[] = tenures(game)): number {
  let count = 0;
  for (const tenure of board) if (isHeldBy(tenure, side)) count += 1;
  for (const faction of side) count += extraStrongholds.ask(game, 0, faction);
  return count;
}

/** How near a faction is to a win by strongholds, together with its ally. */
export function victoryCount(game: Game, faction: FactionId, board: readonly Tenure[]): VictoryCount {
  return { held: countFor(game, sideOf(game, faction), board), needed: targetOf(game, faction) };
}

function byStrongholds(game: Game): GameResult | null {
  const board = tenures(game);
  const winners = game.order.filter((id) => {
    const { held, needed } = victoryCount(game, id, board);
    return held >= needed;
  });
  const usual: GameResult[] = winners.length > 0 ? [{ winners, rule: 'VIC-2', how: 'by holding the strongholds' }] : [];
  const results = [...usual, ...outrightVictories.gather(game)];
  const [first] = results;
  if (!first) return null;
  return { ...first, winners: game.order.filter((id) => results.some((result) => result.winners.includes(id))) };
}

function byMostStrongholds(game: Game): GameResult {
  const held = (faction: FactionId): number => countFor(game, [faction]);
  const most = Math.max(...game.order.map(held));
  const winners = game.order.filter((id) => sideOf(game, id).some((member) => held(member) === most));
  return { winners, rule: 'VIC-6', how: 'with the most strongholds after the last turn' };
}

function resultOf(game: Game): GameResult | null {
  const outright = byStrongholds(game);
  if (outright) return strongholdVictory.ask(game, outright);
  if (game.state.turn < LAST_TURN) return null;
  return lastTurnVictory.ask(game, null) ?? strongholdVictory.ask(game, byMostStrongholds(game));
}

const collectBribes = plainStep('mentat.bribes', (game) => {
  for (const faction of game.order) {
    const amount = collectSetAside(game, faction);
    if (amount > 0)
      game.log('VIC-1', '{faction} collects the {amount} spice in front of its shield.', { faction, amount });
  }
});

const open = openStretch('mentat', { rule: 'VIC-8', title: 'Finish the Mentat Pause' }, mentatActors);

export function isMentatOpen(game: Game): boolean {
  return open.isOpen(game);
}

const checkVictory = plainStep('mentat.victory', (game) => {
  const result = resultOf(game);
  if (!result) return;
  game.state.result = result;
  game.state.stack.length = 0;
  gameEnds.fire(game);
  game.reveal(
    null,
    result.rule,
    'Victory for {factions}, {text}.',
    {
      factions: [...result.winners],
      text: result.how,
    },
    'major',
  );
});

export const mentatPhase = plainStep('mentat.phase', (game) =>
  game.next(collectBribes, mentatBegins.step, open.step, beforeVictory.step, checkVictory),
);
