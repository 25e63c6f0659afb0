// Takes a seat at a table and plays it to the end. Usage: npx tsx table-bot.ts INVITATION_LINK [NAME]
import { Client } from 'colyseus.js';
import {
  type Answer,
  type AnswerValue,
  type DecisionPrompt,
  type Field,
  type JoinResponse,
  nameOf,
  newRequestId,
  newToken,
  PASS,
  type Problem,
  parseCode,
  REPLY,
  type Reply,
  type RequestFields,
  type RequestType,
  type ResultOf,
  readTable,
  type SyncedState,
} from 'sietch/engine';

const [link = '', name = 'Example bot'] = process.argv.slice(2);
const code = parseCode(link);
if (!code || !URL.canParse(link)) throw new Error('Give an invitation link, such as http://localhost:2567/t/ABCD2345.');
const { origin } = new URL(link);

// The token is the seat. Keep it if your bot is to come back after a lost connection.
const response = await fetch(`${origin}/api/games/${code}/join`, {
  method: 'POST',
  body: JSON.stringify({ token: newToken() }),
});
const place: JoinResponse | { error: Problem } = JSON.parse(await response.text());
if ('error' in place) throw new Error(place.error.message);
const room = await new Client(origin).consumeSeatReservation<SyncedState>(place);
room.onLeave((cause) => {
  console.error(`The server closed the connection with code ${cause}.`);
  process.exit(1);
});
// The replies that matter are read in `send`.
room.onMessage(REPLY, () => {});

/** Sends a request and waits for its reply, slowing down if the server says so. */
async function send<Type extends RequestType>(type: Type, fields: RequestFields<Type>): Promise<Reply<Type>> {
  const id = newRequestId();
  const reply = await new Promise<Reply<Type>>((resolve) => {
    const stop = room.onMessage(REPLY, (message: Reply<Type>) => {
      if (message.id !== id) return;
      stop();
      resolve(message);
    });
    room.send(type, { id, ...fields });
  });
  if (reply.ok || (reply.error.code !== 'too-fast' && reply.error.code !== 'unavailable')) return reply;
  await new Promise((resolve) => setTimeout(resolve, 1000));
  return send(type, fields);
}

async function must<Type extends RequestType>(type: Type, fields: RequestFields<Type>): Promise<ResultOf<Type>> {
  const reply = await send(type, fields);
  if (!reply.ok) throw new Error(reply.error.message);
  return reply.result;
}

/** The least that a field allows. Your strategy goes here, and in `decide`. */
function choose(field: Field): AnswerValue {
  if (field.type === 'text') return 'The spice must flow.';
  if (field.type === 'number') return field.allowed?.[0] ?? field.min;
  if (field.type === 'forces') {
    let wanted = field.min - field.rows.reduce((sum, row) => sum + row.min, 0);
    const counts = field.rows.map(({ key, min, max }) => {
      const more = Math.max(0, Math.min(wanted, max - min));
      wanted -= more;
      return [key, min + more];
    });
    return Object.fromEntries(counts);
  }
  const legal = field.options.filter((option) => !option.disabled).map((option) => option.value);
  return field.type === 'some' ? legal.slice(0, field.min) : (legal[0] ?? '');
}

/** Passes where it may. Otherwise it fills in the form, whose later fields depend on the earlier ones. */
async function decide({ id: decision }: DecisionPrompt): Promise<Answer | null> {
  const answer: Answer = {};
  for (;;) {
    const reply = await send('quote', { decision, answer });
    // A countdown can end a decision while the bot thinks.
    if (!reply.ok) return null;
    const { pass, fields } = reply.result;
    if (pass && !pass.disabled) return PASS;
    const field = fields.find((each) => !(each.name in answer));
    if (!field) return answer;
    answer[field.name] = choose(field);
  }
}

/** Does what the table wants of this seat, and says whether it wanted anything. */
async function respond(): Promise<boolean> {
  const now = readTable(room.state);
  const result = now?.view?.result;
  if (result) {
    console.log(`The game is over. Winners: ${result.winners.map(nameOf).join(' and ') || 'none'}.`);
    process.exit(0);
  }
  if (now?.table.seats.some(({ id, ready }) => id === now.you && !ready))
    return (await send('ready', { ready: true })).ok;
  const decision = now?.view?.seat?.decisions[0];
  const answer = decision && (await decide(decision));
  return Boolean(answer && (await send('act', { decision: decision.id, answer })).ok);
}

await new Promise((resolve) => room.onStateChange.once(resolve));
await must('sit', { name });
for (;;) {
  const changed = new Promise((resolve) => room.onStateChange.once(resolve));
  if (!(await respond())) await changed;
}
