export interface CitedPage {
  id: string;
  number: number;
  title: string;
  version: string;
  year: number;
}

export function plainCitation({ number, title, version, year }: CitedPage, address: string): string {
  const stop = /[?!.]$/.test(title) ? '' : '.';
  return `Jury Room (${year}). “${title}${stop}” Chapter ${number} of Jury Room, version ${version}. ${address}`;
}

export function bibtexCitation({ id, number, title, version, year }: CitedPage, address: string): string {
  // The doubled braces stop BibTeX from reading “Room” as a surname.
  return `@misc{jury-room-${id},
  author = {{Jury Room}},
  title = {${title}},
  year = {${year}},
  note = {Chapter ${number} of Jury Room, version ${version}},
  url = {${address}}
}`;
}
