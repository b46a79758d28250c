// `require` reads a file at its first use without making anyone wait, and a bundler follows it to the whole folder.
module.exports = (catalog) => require(`./en/${catalog}.json`);
