import { h, type Piece } from '../dom.ts';
import { attempt } from '../memory.ts';

const SETTING = 'sietch.sound';
/** Two plucked notes, a fifth apart: pitch in hertz and start in seconds. */
const NOTES = [
  [440, 0],
  [660, 0.14],
] as const;
const RING_SECONDS = 0.9;

let wanted = attempt(() => localStorage.getItem(SETTING)) === 'on';
let audio: AudioContext | undefined;
let called = false;

/** A browser lets a page make sound only once someone has used it. */
function wake(): void {
  if (!wanted) return;
  audio ??= attempt(() => new AudioContext());
  if (audio?.state !== 'running') audio?.resume().catch(() => undefined);
}

function play(): void {
  if (!wanted || !audio) return;
  for (const [frequency, delay] of NOTES) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { type: 'triangle', frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.2, start + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.001, start + RING_SECONDS);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + RING_SECONDS);
  }
}

/** Sounds when the move comes to this seat, but not again for decisions that follow at once. */
export function chimeWhen(yourMove: boolean): void {
  if (yourMove && !called) play();
  called = yourMove;
}

export function soundSwitch(changed: () => void): Piece {
  function change(): void {
    wanted = !wanted;
    attempt(() => localStorage.setItem(SETTING, wanted ? 'on' : 'off'));
    wake();
    play();
    changed();
  }
  const box = h('input', { type: 'checkbox', checked: wanted, on: { change } });
  return h('label.sound', {}, box, 'Play a sound when it is my move');
}

for (const type of ['click', 'keydown']) addEventListener(type, wake);
