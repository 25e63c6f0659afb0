import type { CountdownView } from '../../shared/table.ts';
import { type Child, foreign, h } from '../dom.ts';
import { button } from '../parts.ts';
import type { Visit } from './visit.ts';

/** When the running countdown ends, by this page's own stopwatch. The server alone ends it. */
export class Stopwatch {
  endsAt = 0;
  private seen = 'null';

  see(countdown: CountdownView | null): void {
    const seen = JSON.stringify(countdown);
    if (seen !== this.seen) this.set(countdown?.lengthMs ?? 0);
    this.seen = seen;
  }

  set(leftMs: number): void {
    this.endsAt = performance.now() + leftMs;
  }
}

function sand(lengthMs: number, endsAt: number): Element {
  const element = document.createElement('i');
  const leftMs = Math.max(0, endsAt - performance.now());
  const frames = { transform: [`scaleX(${Math.min(1, leftMs / lengthMs)})`, 'scaleX(0)'] };
  element.animate(frames, { duration: leftMs, fill: 'forwards' });
  return element;
}

/** Holds the countdown, if this seat is in one and does not hold it yet. */
export function holdCountdown(visit: Visit): void {
  const { snapshot } = visit;
  const decision = snapshot?.view?.seat?.decisions[0];
  if (!decision || !snapshot.countdown || snapshot.standing?.holding || visit.isSending('hold')) return;
  void visit.send('hold', { decision: decision.id });
}

export function countdownBar(visit: Visit): Child {
  const { snapshot, stopwatch } = visit;
  if (!snapshot?.countdown) return null;
  const { held, lengthMs } = snapshot.countdown;
  const holding = snapshot.standing?.holding === true;
  const asked = (snapshot.view?.seat?.decisions.length ?? 0) > 0;
  const words = holding ? 'Held until you answer' : held ? 'Held open' : 'Countdown';
  return h(
    'div.countdown',
    { 'data-held': held },
    h('span.countdown-words', {}, words),
    h('span.track', {}, !held && foreign(String(stopwatch.endsAt), () => sand(lengthMs, stopwatch.endsAt))),
    asked && button('.hold', 'Hold', () => holdCountdown(visit), { 'aria-disabled': holding }),
  );
}
