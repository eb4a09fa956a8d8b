// What the WebAssembly module calls while it works on a request.

export interface Caller {
  report(progress: string): void;
  isStopped(): boolean;
}

let caller: Caller;

export function workFor(next: Caller): void {
  caller = next;
}

export function report(progress: string): void {
  caller.report(progress);
}

export function isStopped(): boolean {
  return caller.isStopped();
}
