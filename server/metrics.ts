import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { ProblemCode } from '../shared/protocol.ts';

const SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 15];

let processFigures: Registry | undefined;

/** Made once and at the first scrape, since their observers can never be stopped. */
function processRegistry(): Registry {
  if (!processFigures) {
    processFigures = new Registry();
    collectDefaultMetrics({ register: processFigures });
  }
  return processFigures;
}

/** Every label comes from a fixed list, so none can name a table or a person. */
export class Metrics {
  readonly #registry = new Registry();
  readonly contentType = this.#registry.contentType;
  readonly commands = this.#counter('commands', 'Commands from clients, by outcome', ['outcome']);
  readonly queries = this.#counter('queries', 'Queries from clients, by outcome', ['outcome']);
  readonly unreadMessages = this.#counter('unread_messages', 'Messages refused for shape, size or rate', ['outcome']);
  readonly requests = this.#counter('http_requests', 'HTTP requests, by route and status', ['route', 'status']);
  readonly databaseErrors = this.#counter('database_errors', 'Calls to the database that failed');
  readonly conflicts = this.#counter('commit_conflicts', 'Commits that lost a race, and were judged again');
  readonly faults = this.#counter('faults', 'Unexpected errors in the server or the rules');
  readonly expiredLobbies = this.#counter('lobbies_expired', 'Abandoned lobbies that were deleted');
  readonly alerts = this.#counter('alerts', 'Attempts to send an alert, by kind and outcome', ['kind', 'outcome']);
  readonly commitSeconds = new Histogram({
    name: 'sietch_commit_seconds',
    help: 'How long a commit takes',
    buckets: SECONDS,
    registers: [this.#registry],
  });

  /** Adds a figure that is read at each scrape. */
  gauge(name: string, help: string, read: () => number): void {
    new Gauge({
      name: `sietch_${name}`,
      help,
      registers: [this.#registry],
      collect(): void {
        this.set(read());
      },
    });
  }

  /** A message that could not be read has no kind. */
  countMessage(kind: 'command' | 'query' | undefined, outcome: ProblemCode | 'ok'): void {
    const counter = kind === undefined ? this.unreadMessages : kind === 'command' ? this.commands : this.queries;
    counter.inc({ outcome });
  }

  text(): Promise<string> {
    return Registry.merge([this.#registry, processRegistry()]).metrics();
  }

  #counter(name: string, help: string, labelNames: string[] = []): Counter {
    return new Counter({ name: `sietch_${name}_total`, help, labelNames, registers: [this.#registry] });
  }
}
