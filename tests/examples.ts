import { readFileSync } from 'node:fs';

/** The code blocks of one language in a page of the manual. */
export function examplesIn(page, language) {
  const blocks = readFileSync(page, 'utf8').matchAll(new RegExp(`\`\`\`${language}\\n([^]*?)\`\`\``, 'g'));
  return [...blocks].map(([, code]) => code);
}
