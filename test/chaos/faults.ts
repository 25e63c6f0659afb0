/** The faults. Each strikes as it is called, and resolves once all is up again. */
import { setTimeout as sleep } from 'node:timers/promises';
import { takePlace } from '../../client/net/socket.ts';
import type { JoinResponse } from '../../shared/protocol.ts';
import type { Game, Until } from './game.ts';
import { post } from './player.ts';
import type { Service } from './programs.ts';

export interface Scene {
  /** The games that have not finished. */
  games: Game[];
  /** The owner of one of them. */
  victim: Service;
  until: Until;
}

/** Gives the strike, after any preparation. The strike gives how long each room that it closed took to reopen. */
export type Fault = (scene: Scene) => Promise<() => Promise<number[]>>;

async function reopenings(games: Game[], since: number, until: Until): Promise<number[]> {
  await until('the rooms to reopen', () => games.every((game) => game.finished || game.reopenedAt > since));
  return games.filter(({ reopenedAt }) => reopenedAt > since).map(({ reopenedAt }) => reopenedAt - since);
}

function ownedByVictim({ games, victim }: Scene): Game[] {
  return games.filter(({ owner }) => owner === victim.url);
}

export const kill: Fault = async (scene) => async () => {
  const [since, games] = [performance.now(), ownedByVictim(scene)];
  await scene.victim.kill();
  await scene.victim.start();
  return reopenings(games, since, scene.until);
};

/** A spectator who never gives up stays on the frozen process, and asks it something that it would answer at the thaw. */
export const freeze: Fault = async (scene) => {
  const { victim, until } = scene;
  const games = ownedByVictim(scene);
  const place = await post<JoinResponse>([victim.url], `/api/games/${games[0].code}/join`, {});
  if (!place.ok) throw new Error(`A spectator could not join: ${place.error.message}`);
  const spectator = { frames: 0, dropped: false };
  const hear = (): number => spectator.frames++;
  const socket = await takePlace(victim.url, place.result, {
    onState: hear,
    onReply: hear,
    onClose: () => Object.assign(spectator, { dropped: true }),
  });
  await until('the spectator to see the table', () => spectator.frames > 0);
  return async () => {
    victim.signal('SIGSTOP');
    const times = await reopenings(games, performance.now(), until);
    socket.send('time-left', { id: 'stale' });
    await until('play to go on without the frozen process', () => scene.games.every(({ resting }) => resting));
    spectator.frames = 0;
    victim.signal('SIGCONT');
    await until('the thawed process to drop its connection', () => spectator.dropped);
    if (spectator.frames > 0) throw new Error('The thawed process spoke for a table that it had lost.');
    return times;
  };
};

/** Reopenings count from the service's return. */
export function outage(service: Service, downMs: number): Fault {
  return async ({ games, until }) =>
    async () => {
      await service.kill();
      await sleep(downMs);
      await service.start();
      const since = performance.now();
      const closed = games.filter(({ players }) => players.some(({ online }) => !online));
      return reopenings(closed, since, until);
    };
}
