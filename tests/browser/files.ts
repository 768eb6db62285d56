import { step } from './page.ts';

export const edit = (page, change) =>
  page.evaluate((made) => window.facetworld.internals.session.edit(made), change);
export const setGravity = (page, value) => edit(page, { set: ['world', 'gravity'], value });
export const gravityOf = (page) => page.evaluate(() => window.facetworld.world.gravity);
export const notices = (page) => page.locator('.notices').innerText();

export async function reload(page) {
  await page.reload();
  await page.evaluate(() => window.facetworld.ready);
  await step(page, 0);
}

export async function drop(page, files) {
  const dataTransfer = await page.evaluateHandle((contents) => {
    const transfer = new DataTransfer();
    for (const [name, text] of Object.entries(contents)) transfer.items.add(new File([text], name));
    return transfer;
  }, files);
  await page.dispatchEvent('.viewport', 'drop', { dataTransfer });
}
