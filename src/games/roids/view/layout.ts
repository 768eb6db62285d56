// From the top: the score bar, the field, and a row of buttons.

import { FIELD } from '../rules/field.ts';

export const FIELD_TOP = 46;
export const BUTTON_TOP = FIELD_TOP + FIELD + 8;
export const BUTTON_HEIGHT = 58;
