// Runs an npm script on a fresh clone: finds a Node that Astro supports and installs what is missing.
// Plain JavaScript, because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { delimiter, dirname, resolve } from 'node:path';

const [script, ...rest] = process.argv.slice(2);
const shell = process.platform === 'win32';
process.env.ASTRO_TELEMETRY_DISABLED = '1';
process.env.ASTRO_DISABLE_UPDATE_CHECK = 'true';

/** @type {(command: string, args: string[]) => void} */
function run(command, args) {
  const { status } = spawnSync(command, args, { stdio: 'inherit', shell });
  if (status !== 0) process.exit(status ?? 1);
}

/** @returns {string} the folder that holds a Node 24 */
function fetchNode() {
  if (!shell && spawnSync('micromamba', ['--version']).status === 0) {
    const prefix = resolve('.cache/node');
    if (!existsSync(`${prefix}/bin/node`))
      run('micromamba', ['create', '-y', '-q', '-p', prefix, '-c', 'conda-forge', 'nodejs=24']);
    return `${prefix}/bin`;
  }
  const args = ['exec', '--yes', '--package=node@24', '--', 'node', '-p', 'process.execPath'];
  return dirname(
    spawnSync('npm', args, { encoding: 'utf8', shell, stdio: ['ignore', 'pipe', 'inherit'] }).stdout.trim(),
  );
}

// The package tests install as a user would, under this machine's own Node.
process.env.USER_PATH ??= process.env.PATH?.split(delimiter)
  .filter((folder) => !folder.includes('node_modules'))
  .join(delimiter);

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 22 || (major === 22 && minor < 23)) {
  console.error(`Building needs Node 22.23 or later, and this is ${process.version}: using a private copy of Node 24.`);
  process.env.PATH = fetchNode() + delimiter + process.env.PATH;
}

const installed = statSync('node_modules/.package-lock.json', { throwIfNoEntry: false });
if (!installed || (script !== 'build' && installed.mtimeMs < statSync('package-lock.json').mtimeMs)) {
  run('npm', ['ci', '--ignore-scripts', '--no-audit', '--no-fund']);
}
run('npm', ['run', script, '--', ...rest]);
