import js from '@eslint/js';
import globals from 'globals';

export default [
  js.configs.recommended,
  { files: ['host_tools/**/*.js'], languageOptions: { globals: globals.browser } },
];
