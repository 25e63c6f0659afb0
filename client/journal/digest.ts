import { say } from '../../shared/log.ts';
import { plural } from '../../shared/names.ts';
import type { ChatLine, LogLine, PrivateChatLine } from '../../shared/table.ts';

const MOST_SPOKEN = 3;
const LONGEST_MESSAGE = 200;

function andMore(count: number, noun: string, place: string): string[] {
  return count > 0 ? [`${plural(count, `more ${noun}`)} in the ${place}.`] : [];
}

function importance({ weight, aside }: LogLine): number {
  return Number(weight === 'major') * 2 + Number(aside > 0);
}

/** A few sentences for a burst of log lines: no passes, and of too many the weightiest and latest. */
export function logDigest(lines: readonly LogLine[]): string[] {
  const events = lines.filter(({ weight }) => weight !== 'pass');
  const chosen = new Set(events.toSorted((a, b) => importance(a) - importance(b)).slice(-MOST_SPOKEN));
  const sentences = events.filter((line) => chosen.has(line)).map(say);
  return [...sentences, ...andMore(events.length - chosen.size, 'event', 'log')];
}

export function chatDigest(lines: readonly (ChatLine | PrivateChatLine)[]): string[] {
  const sentences = lines.slice(-MOST_SPOKEN).map((line) => {
    const letters = [...line.text];
    const text = letters.length > LONGEST_MESSAGE ? `${letters.slice(0, LONGEST_MESSAGE).join('')}…` : line.text;
    if (!('to' in line)) return `${line.name} says: ${text}`;
    return `${line.allied ? 'Your ally ' : ''}${line.name} says in private: ${text}`;
  });
  return [...sentences, ...andMore(lines.length - sentences.length, 'message', 'chat')];
}
