import { isDeepStrictEqual } from 'node:util';
import type { Store } from '../../db/store.ts';
import { verifyRoom } from '../../server/operator/verify.ts';
import type { Game } from './game.ts';

const ALL = { limit: 1_000_000 };

/** The first place at which what was acknowledged and what was stored part, if they do. */
export function firstDifference(acknowledged: unknown[], stored: unknown[]): string | null {
  for (let index = 0; index < Math.max(acknowledged.length, stored.length); index++) {
    if (isDeepStrictEqual(acknowledged[index], stored[index])) continue;
    const [told, kept] = [acknowledged[index], stored[index]].map((item) => JSON.stringify(item) ?? 'nothing');
    return `number ${index + 1} was acknowledged as ${told} and stored as ${kept}`;
  }
  return null;
}

/** What is wrong with a game's record. A player has one command under way at a time, so the order must match too. */
export async function audit(store: Store, { code, players }: Game): Promise<string[]> {
  const deeds = (await store.entries(code)).flatMap(({ actions }) => JSON.parse(actions));
  const moves = deeds.filter(({ type, by }) => type === 'act' && by === 'person').map(({ action }) => action);
  const chat = (await store.chat(code, null, ALL)).map(({ item }) => item);
  const { verdict, cause } = await verifyRoom(store, code);
  const faults = players.flatMap(({ table, acknowledged, said, surprises }) => {
    const { faction } = table.view.seat;
    const move = firstDifference(
      acknowledged,
      moves.filter(({ seat }) => seat === faction),
    );
    const line = firstDifference(
      said,
      chat.filter(({ seat }) => seat === table.you).map(({ text }) => text),
    );
    return [
      move && `of the actions of ${faction}, ${move}`,
      line && `of the chat of ${faction}, ${line}`,
      ...surprises.map(({ message }) => `${faction} was told: ${message}`),
    ];
  });
  return [...faults, verdict !== 'sound' && `verify failed: ${cause}`]
    .filter(Boolean)
    .map((fault) => `${code}: ${fault}`);
}
