// All that the panel and the hands need the parser for, as one download.

export { makeVariable } from './make-variable.ts';
export { presentValue } from './present-value.ts';
export { askToReplace } from './replacing.ts';
export { fillVariables } from './variables-folder.ts';
export { writeAt, writtenAt } from '../session/variables.ts';
