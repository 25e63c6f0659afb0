import type { FactionId } from '../../shared/factions.ts';
import { defineDecision, isAsking } from '../kernel/decisions.ts';
import type { Game } from '../kernel/game.ts';
import type { Survey } from '../kernel/hooks.ts';
import type { Step } from '../kernel/state.ts';
import { plainStep } from '../kernel/steps.ts';

interface OpenStretch {
  step: Step;
  isOpen(game: Game): boolean;
}

/** A part of a phase that stays open for offers until each faction that may have something to do is ready. */
export function openStretch(
  phase: string,
  spec: { rule: string; title: string },
  actors: Survey<FactionId>,
): OpenStretch {
  const ready = defineDecision<null>(`${phase}.ready`, {
    ...spec,
    form(form) {
      form.confirm('Ready');
      return null;
    },
  });
  const step = plainStep(`${phase}.open`, (game) => {
    const seats = actors.gather(game);
    if (seats.length > 0) game.next(ready.ask(game.order.filter((faction) => seats.includes(faction))));
  });
  return { step, isOpen: (game) => isAsking(game, ready) };
}
