// npm runs `prepare` to pack the package or to install it from git, which need a build, and also whenever a checkout's
// own dependencies are installed, which does not, and may lack the tools for one.
import { execSync } from 'node:child_process';

const { npm_command: command, INIT_CWD: calledIn = '' } = process.env;
const inCheckout = `${calledIn}/`.replaceAll('\\', '/').startsWith(`${process.cwd()}/`.replaceAll('\\', '/'));
if (command === 'pack' || command === 'publish' || !inCheckout) {
  execSync('npm run -s build && npm run -s build:library', { stdio: ['ignore', 2, 2] });
}
