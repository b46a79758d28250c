declare function read(language: string, catalog: string): Record<string, string>;
export = read;
