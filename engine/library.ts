/** What `sietch/engine` exports, for people who write bots or tools. Every name here is a promise. */
export { type Board, boardWith, type SpaceId, type TerritoryId } from '../shared/board/index.ts';
export { CARDS, type CardId } from '../shared/cards.ts';
export { newRequestId, newToken, parseCode } from '../shared/codes.ts';
export { CLASSIC_FACTIONS, FACTION_IDS, type FactionId } from '../shared/factions.ts';
export type { Forecast, WhatIf } from '../shared/forecast.ts';
export {
  type Action,
  type Answer,
  type AnswerValue,
  answerOf,
  type Field,
  PASS,
  type Quote,
  type Refusal,
} from '../shared/forms.ts';
export { LEADERS, type LeaderId } from '../shared/leaders.ts';
export { type LogEntry, mayRead, say } from '../shared/log.ts';
export { MODULE_IDS, type ModuleId } from '../shared/modules.ts';
export { nameOf } from '../shared/names.ts';
export { BOT_LEVELS, type BotLevel, type GameOptions, type RuleSet } from '../shared/options.ts';
export type {
  CreateRequest,
  GameRecord,
  GameResponse,
  JoinResponse,
  Problem,
  Reply,
  RequestFields,
  RequestType,
  ResultOf,
} from '../shared/protocol.ts';
export { REPLY, readLobby, readTable, type SyncedState, type TableSnapshot } from '../shared/sync.ts';
export type { DecisionPrompt, GameResult, PublicView, SeatView, View } from '../shared/view.ts';
export { type Bot, createBot } from './bots/index.ts';
export {
  apply,
  checkInvariants,
  createGame,
  ENGINE_VERSION,
  type GameState,
  loadGame,
  Memories,
  type Outcome,
  quote,
  type Recall,
  type SeatAccess,
  seatAccess,
  seedFrom,
  view,
  waitingSeats,
  whatIf,
} from './index.ts';
