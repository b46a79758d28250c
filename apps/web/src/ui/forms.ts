/** A submit listener that stays on the page, and hands over the form's fields by name. */
export function onSubmit(handle: (field: (name: string) => string) => void): (event: SubmitEvent) => void {
  return (event) => {
    event.preventDefault();
    const data = new FormData(event.target as HTMLFormElement);
    handle((name) => (data.get(name) as string | null) ?? '');
  };
}

export function valueOf(event: Event): string {
  return (event.target as HTMLInputElement | HTMLSelectElement).value;
}
