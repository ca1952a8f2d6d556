import { effectKind } from './effect';

export const touch = effectKind({
  label: 'By touch',
  hint: 'It is held until a touch lands.',
  fields: {},
  hasSubject: true,
  describe: () => 'By touch',
  stage: () => ({ type: 'tap', key: 'touch', label: 'A touch lands', acts: true, shared: true }),
});
