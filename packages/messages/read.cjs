// `require` reads a file at its first use without making anyone wait, and a bundler can follow it.
module.exports = (language, catalog) => require(`./${language}/${catalog}.json`);
