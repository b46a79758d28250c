declare function read(catalog: string): Record<string, string>;
export = read;
