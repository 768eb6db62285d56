import { readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { savedName, savedText } from '../scene/save.ts';
import { STANDALONE_SCRIPT, standalonePage } from '../scene/standalone.ts';
import { writeWhole } from '../server/disk.ts';
import { parse, printable, UsageError, type Command } from './command.ts';
import { loadNamedScene } from './named-scene.ts';
import { APP_FOLDER } from './package.ts';

export const exportScene: Command = {
  usage: 'export SCENE -o FILE.html',
  summary: 'Write a scene as one page that opens from disk.',
  help: [['-o, --output FILE', 'The page to write']],

  async run(args) {
    const { values, positionals } = parse(args, { output: { type: 'string', short: 'o' } });
    const { output } = values;
    if (positionals.length !== 1) throw new UsageError('name one scene to export.');
    if (!output || !/\.html?$/i.test(output))
      throw new UsageError('say where to write it, such as -o scene.html.');
    if (resolve(output) === resolve(positionals[0]))
      throw new UsageError('that would write over the scene. Name another file.');
    const scene = await loadNamedScene(positionals[0]);
    const script = await readFile(join(APP_FOLDER, STANDALONE_SCRIPT), 'utf8');
    await writeWhole(
      output,
      standalonePage(script, scene.title, { file: savedName(scene), text: savedText(scene) }),
    );
    console.log(printable(`${output}: ${scene.title}`));
    return 0;
  },
};
