/**
 * A JSON value as a flat list of its names, values and brackets. To check a value against it takes one pass over each,
 * and is several times quicker than making JSON or comparing two trees.
 */
export type Tape = unknown[];

const [LIST, RECORD, END] = [Symbol('['), Symbol('{'), Symbol('end')];

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

function write(value: unknown, tape: Tape): void {
  if (!isObject(value)) {
    tape.push(value);
    return;
  }
  if (Array.isArray(value)) {
    tape.push(LIST);
    for (const item of value) write(item, tape);
  } else {
    tape.push(RECORD);
    for (const name in value) {
      tape.push(name);
      write(value[name], tape);
    }
  }
  tape.push(END);
}

export function tapeOf(value: object): Tape {
  const tape: Tape = [];
  write(value, tape);
  // A copy has no room to spare.
  return tape.slice();
}

/** The place after the value, or 0 if the tape has something else here. */
function skip(value: unknown, tape: Tape, start: number): number {
  if (!isObject(value)) return tape[start] === value ? start + 1 : 0;
  let at = start + 1;
  if (Array.isArray(value)) {
    if (tape[start] !== LIST) return 0;
    for (let index = 0; at > 0 && index < value.length; index++) at = skip(value[index], tape, at);
  } else {
    if (tape[start] !== RECORD) return 0;
    for (const name in value) {
      at = tape[at] === name ? skip(value[name], tape, at + 1) : 0;
      if (at === 0) break;
    }
  }
  return at > 0 && tape[at] === END ? at + 1 : 0;
}

export function isOnTape(value: object, tape: Tape): boolean {
  return skip(value, tape, 0) > 0;
}
