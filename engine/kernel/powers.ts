import type { FactionId } from '../../shared/factions.ts';
import { nameOf } from '../../shared/names.ts';
import type { Game } from './game.ts';
import type { Handler } from './hooks.ts';
import { Mark } from './marks.ts';
import { Names } from './names.ts';
import type { Span, Step } from './state.ts';
import { defineStep } from './steps.ts';
import { defineMoment, topics, windowFor } from './windows.ts';

export interface PowerSpec {
  /** Completes "{faction} is about to use …". */
  name: string;
  /** The rule that says what cancelling it does. */
  rule: string;
  /** How long a cancellation holds: that one use, or a span. */
  lasts: Span | 'use';
  /** Whether events since it was announced have left nothing to cancel. */
  moot?(game: Game): boolean;
}

/** One use of a power, as it is announced. */
export interface PowerUse {
  power: string;
  faction: FactionId;
  /** Public words on this use. */
  detail?: string;
  /** Set where a cancellation binds only uses on the same subject. */
  subject?: string;
}

const suspended = new Mark('suspended', 'phase');

const powerNames = new Names<Power>('power');

/** A faction's or an alliance's power that can be cancelled. */
export class Power {
  readonly id: string;
  readonly spec: PowerSpec;
  private readonly cancelled: Mark;

  constructor(id: string, spec: PowerSpec) {
    this.id = id;
    this.spec = spec;
    this.cancelled = new Mark(`cancelled:${id}`, spec.lasts === 'use' ? 'action' : spec.lasts);
    powerNames.define(id, this);
  }

  by(faction: FactionId, more: Pick<PowerUse, 'detail' | 'subject'> = {}): PowerUse {
    return { power: this.id, faction, ...more };
  }

  /** Goes in the plug-in, so that seats can give standing orders about it. */
  listedFor(faction: FactionId): Handler {
    return topics.add({ topic: this.id, title: `${nameOf(faction)} uses ${this.spec.name}`, faction });
  }

  isCancelled(game: Game, subject?: string): boolean {
    return this.cancelled.isSet(game, subject) || this.isSuspended(game);
  }

  isSuspended(game: Game): boolean {
    return suspended.isSet(game, this.id);
  }

  /** Cancels every use for the rest of the phase, however short a time a cancellation usually holds. */
  suspend(game: Game): void {
    suspended.add(game, this.id);
  }

  cancel(game: Game, subject?: string): void {
    this.cancelled.add(game, subject);
  }

  /** Forgets a cancellation. */
  restore(game: Game, subject?: string): void {
    this.cancelled.clear(game, subject);
  }
}

export function powerOf(use: PowerUse): Power {
  return powerNames.get(use.power);
}

export function isCancelled(game: Game, use: PowerUse): boolean {
  return powerOf(use).isCancelled(game, use.subject);
}

/** Whether there is still something to cancel. */
export function isLive(game: Game, use: PowerUse): boolean {
  return !isCancelled(game, use) && !powerOf(use).spec.moot?.(game);
}

/** Every cancellable use is announced through this moment, alone or in a window that it shares. */
export const powerAnnounced = defineMoment<PowerUse>('power', {
  title: (_game, use) =>
    `${nameOf(use.faction)} is about to use ${powerOf(use).spec.name}${use.detail ? ` (${use.detail})` : ''}`,
  actor: (_game, use) => use.faction,
  topic: (use) => use.power,
  subject: (use) => use.subject,
});

export interface Attempt {
  use: PowerUse;
  effect: Step;
  otherwise?: Step;
}

const conclude = defineStep<Attempt>('power.conclude', (game, data) => {
  const step = isCancelled(game, data.use) ? data.otherwise : data.effect;
  const power = powerOf(data.use);
  // This use may have interrupted another of the same power, which its cancellation must not reach.
  if (power.spec.lasts === 'use') power.restore(game, data.use.subject);
  if (step) game.next(step);
});

/** Announces several uses in one window, and then concludes each in turn. */
export function usePowers(game: Game, attempts: readonly Attempt[]): void {
  for (const { use } of attempts) if (powerOf(use).spec.lasts === 'use') powerOf(use).restore(game, use.subject);
  game.next(windowFor(...attempts.map(({ use }) => powerAnnounced(use))), ...attempts.map(conclude));
}

/** Announces a use, gives the chance to cancel it, and then runs its effect, or `otherwise` if it was cancelled. */
export function usePower(game: Game, use: PowerUse, effect: Step, otherwise?: Step): void {
  usePowers(game, [otherwise ? { use, effect, otherwise } : { use, effect }]);
}
