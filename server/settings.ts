import { z } from 'zod';
import { DEFAULT_QUOTAS, type Quotas } from '../shared/limits.ts';
import { type HostRule, parseHostRule } from './alerts/hosts.ts';

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;

export interface Settings {
  port: number;
  /** Undefined for every interface. */
  host: string | undefined;
  databaseUrl: string | undefined;
  dataDir: string;
  /** With it, this process is one of a cluster. */
  redisUrl: string | undefined;
  /** How clients reach this process of a cluster: a path, or a host and port. By default, where it listens. */
  publicAddress: string | undefined;
  /** How many proxies stand in front of the server, or their addresses. */
  trustProxy: number | string[];
  /** How long a table stays in memory after its last use. */
  idleMs: number;
  /** Pages at these origins may write, besides the server's own. */
  allowedOrigins: string[];
  logLevel: (typeof LOG_LEVELS)[number];
  metricsToken: string | undefined;
  /** Without it there is no console. */
  adminToken: string | undefined;
  /** How long a stopping server goes on serving while its health check fails. */
  drainMs: number;
  /** Zero keeps abandoned lobbies for good. */
  lobbyExpiryMs: number;
  /** Where alerts may be sent. An empty list switches that kind off. */
  pushHosts: HostRule[];
  webhookHosts: HostRule[];
  /** The origin for links in alerts. By default, the one at which each alert was asked for. */
  siteUrl: string | undefined;
  /** How long something is awaited before a device is alerted. The other waits of alerts are multiples of it. */
  alertDelayMs: number;
  quotas: Quotas;
}

function whole(min: number, max: number, preset: number): z.ZodType<number> {
  const expected = `a whole number from ${min} to ${max}`;
  return z
    .string()
    .regex(/^\d+$/, expected)
    .transform(Number)
    .refine((value) => value >= min && value <= max, expected)
    .default(preset);
}

function quota(name: keyof Quotas, min = 1): z.ZodType<number> {
  return whole(min, 1_000_000, DEFAULT_QUOTAS[name]);
}

const proxyAddress = z.union([
  z.ipv4(),
  z.ipv6(),
  z.cidrv4(),
  z.cidrv6(),
  z.enum(['loopback', 'linklocal', 'uniquelocal']),
]);

const trustProxy = z
  .string()
  .transform((text) => (/^\d+$/.test(text) ? Number(text) : text.split(',').map((part) => part.trim())))
  .refine(
    (value) =>
      typeof value === 'number' || value.every((part) => proxyAddress.safeParse(part).success && !part.endsWith('/0')),
    'the number of proxies in front of the server, or their addresses or subnets with commas between',
  );

function isOrigin(text: string): boolean {
  return /^https?:\/\/[^/?#@*]+\/?$/i.test(text) && URL.canParse(text);
}

const origins = z
  .string()
  .transform((text) => text.split(',').map((part) => part.trim()))
  .refine((parts) => parts.every(isOrigin), 'origins such as https://dune.example.org, with commas between')
  .transform((parts) => parts.map((part) => new URL(part).origin));

/** The push services of Chrome, Firefox, Safari and Edge. */
const PUSH_SERVICES = 'fcm.googleapis.com,updates.push.services.mozilla.com,*.push.apple.com,*.notify.windows.com';

const hostRules = z
  .string()
  .transform((text) => (text === 'none' ? [] : text.split(',').map((part) => parseHostRule(part.trim()))))
  .refine(
    (rules) => !rules.includes(null),
    'none, or hosts such as chat.example.org, *.example.org or http://relay:8080, with commas between',
  )
  .transform((rules) => rules.filter((rule) => rule !== null));

const environmentSchema = z.object({
  PORT: whole(0, 65_535, 2567).describe('the port (default 2567; 0 takes a free one)'),
  HOST: z.string().optional().describe('the address to listen on (default: all)'),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'a URL such as postgres://user:password@host/database')
    .optional()
    .describe('a PostgreSQL URL (default: the embedded database)'),
  DATA_DIR: z.string().default('data').describe("the embedded database's folder (default ./data)"),
  REDIS_URL: z
    .string()
    .refine((url) => /^rediss?:\/\//.test(url) && URL.canParse(url), 'a URL such as redis://:password@host:6379')
    .optional()
    .describe('a Redis URL, to run several processes as one service (default: one process)'),
  PUBLIC_ADDRESS: z
    .string()
    .regex(
      /^(([\w.-]+|\[[\da-f:]+\])(:\d{1,5})?|\/[\w-]+)(\/[\w-]+)*$/i,
      'a path such as /p/a, or a host and port such as a.example.org:2567, with no scheme and no final slash',
    )
    .optional()
    .describe('with REDIS_URL, the path or the host and port that leads to this process (default: HOST and PORT)'),
  TRUST_PROXY: trustProxy.default(0).describe('how many proxies stand in front, or their addresses (default 0)'),
  IDLE_SECONDS: whole(0, 86_400, 60).describe('how long an unused table stays in memory (default 60)'),
  ALLOWED_ORIGINS: origins.default([]).describe("origins whose pages may play, besides the server's own"),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(LOG_LEVELS, `one of ${LOG_LEVELS.join(', ')}`))
    .default('info')
    .describe(`${LOG_LEVELS.join(', ')} (default info)`),
  METRICS_TOKEN: z
    .string()
    .regex(/^[!-~]{16,}$/, 'at least 16 ASCII characters, without spaces')
    .optional()
    .describe('the bearer token for /metrics (default: only this machine may read them)'),
  ADMIN_TOKEN: z
    .string()
    .regex(/^[!-~]{24,}$/, 'at least 24 ASCII characters, without spaces')
    .optional()
    .describe('the token for the console at /admin (default: no console)'),
  DRAIN_SECONDS: whole(0, 300, 0).describe('how long to serve on after SIGTERM, with health failing (default 0)'),
  LOBBY_EXPIRY_HOURS: whole(0, 87_600, 168).describe('when an abandoned lobby is deleted (default 168; 0 for never)'),
  WEBHOOK_HOSTS: hostRules.prefault('none').describe('the hosts that webhooks may go to (default: none)'),
  PUSH_HOSTS: hostRules
    .prefault(PUSH_SERVICES)
    .describe("the hosts that Web Push may go to, or none (default: the main browsers' services)"),
  SITE_URL: z
    .string()
    .refine(isOrigin, 'an origin such as https://dune.example.org')
    .transform((text) => new URL(text).origin)
    .optional()
    .describe('the origin for links in alerts (default: the one that the player used)'),
  ALERT_DELAY_SECONDS: whole(0, 3600, 30).describe('how long a move is awaited before a push alert (default 30)'),
  LIMIT_MESSAGES_PER_SECOND: quota('messagesPerSecond'),
  LIMIT_MESSAGE_BURST: quota('messageBurst'),
  LIMIT_QUOTES_PER_SECOND: quota('quotesPerSecond'),
  LIMIT_QUOTE_BURST: quota('quoteBurst'),
  LIMIT_TABLES_PER_MINUTE: quota('tablesPerMinute'),
  LIMIT_REQUESTS_PER_MINUTE: quota('requestsPerMinute'),
  LIMIT_DOWNLOADS_PER_MINUTE: quota('downloadsPerMinute'),
  LIMIT_BOT_GAMES: quota('botGames', 0),
  LIMIT_SPECTATORS: quota('spectators'),
  LIMIT_CONNECTIONS_PER_SEAT: quota('connectionsPerSeat'),
});

type Given = Record<string, string | undefined>;

/** Settings that make no sense together. They are judged as given, so that one start names every mistake. */
const CONFLICTS: [clash: (given: Given) => unknown, message: string][] = [
  [
    ({ REDIS_URL, DATABASE_URL }) => REDIS_URL && !DATABASE_URL,
    'REDIS_URL needs DATABASE_URL, since processes cannot share the embedded database.',
  ],
  [
    ({ REDIS_URL, PUBLIC_ADDRESS, HOST = '::' }) => REDIS_URL && !PUBLIC_ADDRESS && ['::', '0.0.0.0'].includes(HOST),
    'REDIS_URL needs PUBLIC_ADDRESS, or one address in HOST, so that clients can be sent to this process.',
  ],
  [
    ({ METRICS_TOKEN, ADMIN_TOKEN }) => METRICS_TOKEN && METRICS_TOKEN === ADMIN_TOKEN,
    'METRICS_TOKEN must differ from ADMIN_TOKEN, or whatever reads the metrics could use the console.',
  ],
];

/** A line for each setting, for `--help`. */
export function describeSettings(): string[] {
  return Object.entries(environmentSchema.shape).map(
    ([name, schema]) => `${name.padEnd(28)}${schema.description ?? `default ${schema.parse(undefined)}`}`,
  );
}

/** Throws an error that names every bad setting. An empty one counts as not set. */
export function readSettings(environment: Given): Settings {
  const given: Given = Object.fromEntries(
    Object.entries(environment).map(([name, value]) => [name, value?.trim() || undefined]),
  );
  const parsed = environmentSchema.safeParse(given);
  const mistakes = [
    ...(parsed.error?.issues ?? []).map(({ path, message }) => `${path.join()} must be ${message}.`),
    ...CONFLICTS.filter(([clash]) => clash(given)).map(([, message]) => message),
  ];
  if (!parsed.success || mistakes.length > 0) throw new Error(mistakes.join(' '));
  const env = parsed.data;
  return {
    port: env.PORT,
    host: env.HOST,
    databaseUrl: env.DATABASE_URL,
    dataDir: env.DATA_DIR,
    redisUrl: env.REDIS_URL,
    publicAddress: env.PUBLIC_ADDRESS,
    trustProxy: env.TRUST_PROXY,
    idleMs: env.IDLE_SECONDS * 1000,
    allowedOrigins: env.ALLOWED_ORIGINS,
    logLevel: env.LOG_LEVEL,
    metricsToken: env.METRICS_TOKEN,
    adminToken: env.ADMIN_TOKEN,
    drainMs: env.DRAIN_SECONDS * 1000,
    lobbyExpiryMs: env.LOBBY_EXPIRY_HOURS * 3_600_000,
    pushHosts: env.PUSH_HOSTS,
    webhookHosts: env.WEBHOOK_HOSTS,
    siteUrl: env.SITE_URL,
    alertDelayMs: env.ALERT_DELAY_SECONDS * 1000,
    quotas: {
      messagesPerSecond: env.LIMIT_MESSAGES_PER_SECOND,
      messageBurst: env.LIMIT_MESSAGE_BURST,
      quotesPerSecond: env.LIMIT_QUOTES_PER_SECOND,
      quoteBurst: env.LIMIT_QUOTE_BURST,
      tablesPerMinute: env.LIMIT_TABLES_PER_MINUTE,
      requestsPerMinute: env.LIMIT_REQUESTS_PER_MINUTE,
      downloadsPerMinute: env.LIMIT_DOWNLOADS_PER_MINUTE,
      botGames: env.LIMIT_BOT_GAMES,
      spectators: env.LIMIT_SPECTATORS,
      connectionsPerSeat: env.LIMIT_CONNECTIONS_PER_SEAT,
    },
  };
}
