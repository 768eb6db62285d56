import { expect, test } from 'vitest';
import { loadScene } from '../../src/index.ts';
import { Commands } from '../../src/ui/kit/commands.ts';
import { expireNotices } from '../../src/ui/notice-expiry.ts';
import { Session } from '../../src/ui/session/session.ts';

/** Keeps each topic's words, with no DOM. */
class Board extends Map {
  show = (topic, _tone, ...words) => this.set(topic, words);
  showError = (topic, heading) => this.set(topic, [heading]);
  clear = (topic) => this.delete(topic);
}

const sceneOf = (data) => loadScene(JSON.stringify({ objects: [], ...data }));

test('a failed command’s notice outlasts other commands, and goes when it works', async () => {
  const notices = new Board();
  const commands = new Commands(notices, () => {});
  await commands.run({ label: 'Save', run: () => Promise.reject(new Error('full')) });
  await commands.run({ label: 'Pause' });
  expect([...notices.values()]).toEqual([['Save did not work']]);
  await commands.run({ label: 'Save' });
  expect(notices.size).toBe(0);
});

test('a notice goes with its cause, and the description follows its words', async () => {
  const [notices, session] = [new Board(), new Session(await sceneOf({ title: 'A', description: 'Old' }))];
  expireNotices({ notices, session });
  for (const topic of ['step', 'tweak', 'open']) notices.showError(topic, 'No');
  notices.show('description', 'lasting', 'A', 'Old');
  session.step();
  expect([...notices.keys()]).toEqual(['tweak', 'open', 'description']);
  session.edit({ set: ['description'], value: 'New' });
  expect(Object.fromEntries(notices)).toEqual({ open: ['No'], description: ['A', 'New'] });
  session.open(await sceneOf({}));
  expect(notices.size).toBe(0);
});
