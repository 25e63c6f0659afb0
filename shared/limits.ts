/** Limits that are part of the protocol, the same on every server. */
export const LIMITS = {
  /** A socket message or a request body. */
  messageBytes: 16 * 1024,
  nameLength: 32,
  titleLength: 60,
  chatLength: 2000,
  bannerLength: 300,
  /** A seat's notes. At four bytes a character they still fit one message. */
  notesLength: 4000,
  botDelayMs: 10_000,
  shortestCountdownMs: 10,
  longestCountdownMs: 60_000,
  shortestClockMs: 1000,
  longestClockMs: 14 * 86_400_000,
  /** How long a handover link works. */
  handoverMs: 86_400_000,
  /** How many of its own moves back a seat can ask to return. */
  takebackReach: 12,
  /** Seats in one request for "My games". */
  myGames: 50,
  /** The most that a standing order may bid. */
  orderedBid: 999,
  /** Public log entries that are synced live, and in one page of older ones. */
  logTail: 40,
  logPage: 200,
  chatTail: 20,
  chatPage: 50,
  /** Tables in the public list. */
  listedTables: 100,
  /** Connections to one table or to the live list, those on their way included. */
  roomConnections: 10_000,
} as const;

/** The defaults of the limits that an operator can set. */
export const DEFAULT_QUOTAS = {
  messagesPerSecond: 20,
  messageBurst: 60,
  quotesPerSecond: 30,
  quoteBurst: 90,
  tablesPerMinute: 30,
  requestsPerMinute: 600,
  downloadsPerMinute: 20,
  botGames: 20,
  spectators: 200,
  connectionsPerSeat: 8,
};
export type Quotas = typeof DEFAULT_QUOTAS;

export const DEFAULT_BOT_DELAY_MS = 800;
/** Short enough that a six-player Advanced turn spends under a minute on its windows. */
export const DEFAULT_COUNTDOWN_MS = 2000;
