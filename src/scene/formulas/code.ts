import { installLiveCode } from '../live/drives.ts';
import { newStartFor } from './changes.ts';
import { checkPlots, checkVariableChange, checkVariables } from './check-variables.ts';
import { checkFormulas, checkWhole } from './check.ts';
import { placementAsWritten, placementOnceChanged, readsCopies, stillRepeated } from './copies.ts';
import { JOINT_SLOTS } from './places.ts';
import { plainClasses, plainData, plainEntry, plainJoint, plainWorld, varyingInJoint } from './plain.ts';
import { forOneCopy, tripleMovedTo } from './rewording.ts';
import { variablesIn, withVariableChange } from './variables.ts';

installLiveCode();

/** All that the rest of the scene's code asks of this folder. See `loading.ts`. */
export const FORMULA_CODE = {
  JOINT_SLOTS,
  checkFormulas,
  checkPlots,
  checkVariableChange,
  checkVariables,
  checkWhole,
  forOneCopy,
  newStartFor,
  placementAsWritten,
  placementOnceChanged,
  plainClasses,
  plainData,
  plainEntry,
  plainJoint,
  plainWorld,
  readsCopies,
  stillRepeated,
  tripleMovedTo,
  variablesIn,
  varyingInJoint,
  withVariableChange,
};

export type FormulaCode = typeof FORMULA_CODE;
