// Views are separate addresses and links are plain links: all that a view needs is in its address or in storage.

export function linkTo(parameters: Record<string, string>): string {
  return `./?${new URLSearchParams(parameters).toString()}`;
}

export function absoluteLinkTo(parameter: string, value: string): string {
  return new URL(linkTo({ [parameter]: value }), location.href).href;
}
