import js from '@eslint/js';
import solid from 'eslint-plugin-solid/configs/typescript';
import globals from 'globals';
import ts from 'typescript-eslint';

// Imports point down this list only.
const LAYERS = ['screens', 'ui', 'storage', 'device', 'exchange', 'play', 'rules'];
const PURE = ['play', 'rules'];

const layerRules = LAYERS.map((layer, index) => ({
  files: [`src/${layer}/**`],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          ...LAYERS.slice(0, index).map((above) => ({
            regex: `^(\\.\\./)+${above}/`,
            message: `${layer}/ lies below ${above}/.`,
          })),
          ...(PURE.includes(layer) ? [{ regex: '^[^.]', message: `${layer}/ is plain functions on plain data.` }] : []),
        ],
      },
    ],
  },
}));

export default ts.config(
  { ignores: ['dist', 'test-results'] },
  js.configs.recommended,
  { files: ['**/*.ts'], extends: [ts.configs.recommended] },
  {
    ignores: ['src/**'],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    // The compiler checks names in the source alone.
    rules: { 'no-undef': 'error' },
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    extends: [ts.configs.recommendedTypeChecked, solid],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
      // Screens are keyed by their address, and their handlers read props when called; this rule cannot see either.
      'solid/reactivity': 'off',
    },
  },
  ...layerRules,
  {
    files: PURE.map((layer) => `src/${layer}/**`),
    rules: {
      'no-restricted-globals': [
        'error',
        'Date',
        'crypto',
        'window',
        'document',
        'navigator',
        'performance',
        'setTimeout',
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
