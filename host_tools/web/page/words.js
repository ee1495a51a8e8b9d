// The page's own words, which are listed in page_words.py.
export const { say } = globalThis.boot;
