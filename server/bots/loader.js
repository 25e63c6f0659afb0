// Lets a worker run from its source. On Node 20, `--import tsx` does nothing outside the main thread.
import { register } from 'tsx/esm/api';

register();
