// The entry of a worker thread.
export { solve as default } from './riddle.ts';
