import { ProblemError } from '../problems.ts';
import { changingHands, type Lease, OwnedElsewhere, type Owners } from './ownership.ts';
import type { Redis } from './redis.ts';

/** How long the tables of a process that has died or frozen stay shut. */
export const LEASE_MS = 5000;
/** A process gives up this long before Redis would let another in. */
const MARGIN_MS = 500;

// A Redis that has just started has forgotten leases that may still run, so it grants none until those are over.
// Its uptime can read up to a second too high, hence one more whole second.
const CLAIM = `
  local owner = redis.call('GET', KEYS[1])
  if owner and owner ~= ARGV[1] then return owner end
  local uptime = tonumber(string.match(redis.call('INFO', 'server'), 'uptime_in_seconds:(%d+)'))
  if not owner and uptime * 1000 <= tonumber(ARGV[2]) then return false end
  redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[2])
  return ARGV[1]`;

// A key that is missing is written again, so a quick restart of Redis moves no table.
const RENEW = `
  local kept = {}
  for index, key in ipairs(KEYS) do
    local owner = redis.call('GET', key)
    kept[index] = (not owner or owner == ARGV[1]) and 1 or 0
    if kept[index] == 1 then redis.call('SET', key, ARGV[1], 'PX', ARGV[2]) end
  end
  return kept`;

const RELEASE = `
  for _, key in ipairs(KEYS) do
    if redis.call('GET', key) == ARGV[1] then redis.call('DEL', key) end
  end`;

export function redisIsDown(): ProblemError {
  return new ProblemError('unavailable', 'The servers cannot reach each other just now. Try again in a moment.');
}

/** Two clocks, since the steady one stops while a machine sleeps and the other can be set back. */
function startTerm(): () => boolean {
  const [steady, wall] = [performance.now(), Date.now()];
  return () => Math.max(performance.now() - steady, Date.now() - wall) < LEASE_MS - MARGIN_MS;
}

interface Entry {
  /** Null until the claim has been granted. A term counts from when it was asked for. */
  running: (() => boolean) | null;
  onLost(): void;
}

/** The tables that this process owns. Each is a key in Redis that names the process and expires unless renewed. */
export class Leases implements Owners {
  readonly #redis: Pick<Redis, 'run'>;
  readonly #self: string;
  readonly #entries = new Map<string, Entry>();

  constructor(redis: Pick<Redis, 'run'>, self: string) {
    this.#redis = redis;
    this.#self = self;
  }

  async claim(code: string, onLost: () => void): Promise<Lease> {
    const key = `sietch:owner:${code}`;
    // Entered at once, so that the release of an earlier lease cannot remove this one's key.
    const entry: Entry = { running: null, onLost };
    this.#entries.set(key, entry);
    const term = startTerm();
    const owner = await this.#run(CLAIM, [key]);
    if (owner !== this.#self) {
      this.#forget(key, entry);
      if (typeof owner === 'string') throw new OwnedElsewhere(owner);
      throw owner === null ? changingHands() : redisIsDown();
    }
    entry.running = term;
    return {
      held: () => this.#holds(key, entry),
      release: () => void (this.#forget(key, entry) && this.#run(RELEASE, [key])),
    };
  }

  /** Extends every lease that still runs, and ends those that do not. It never fails. */
  async renew(): Promise<void> {
    const held = [...this.#entries].filter(([key, entry]) => this.#holds(key, entry));
    if (held.length === 0) return;
    const term = startTerm();
    const kept = await this.#run(
      RENEW,
      held.map(([key]) => key),
    );
    if (!Array.isArray(kept)) return;
    for (const [index, [key, entry]] of held.entries()) {
      if (kept[index] !== 1) this.#lose(key, entry);
      else if (this.#holds(key, entry)) entry.running = term;
    }
  }

  async releaseAll(): Promise<void> {
    const keys = [...this.#entries.keys()];
    this.#entries.clear();
    await this.#run(RELEASE, keys);
  }

  /** Undefined if Redis did not answer. */
  #run(script: string, keys: string[]): Promise<unknown> {
    return this.#redis.run(script, keys, this.#self, LEASE_MS).catch(() => undefined);
  }

  #holds(key: string, entry: Entry): boolean {
    if (this.#entries.get(key) !== entry || !entry.running) return false;
    if (entry.running()) return true;
    this.#lose(key, entry);
    return false;
  }

  #lose(key: string, entry: Entry): void {
    if (this.#forget(key, entry)) entry.onLost();
  }

  #forget(key: string, entry: Entry): boolean {
    return this.#entries.get(key) === entry && this.#entries.delete(key);
  }
}
