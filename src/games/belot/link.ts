// Inline, so that it also works from a library build and from a single HTML file.
// oxlint-disable-next-line import/default -- Vite supplies the default export.
import ComputerWorker from './computer/worker.ts?worker&inline';
import { CLOSED, decode, SOCKET_PATH } from './table/protocol.ts';
import { keepSeat, tokenFor } from './seat.ts';

/** The way to a table. */
export interface Link {
  send(text: string): void;
  close(): void;
}

export interface Listener {
  message(text: string): void;
  /** The connection is down, and is being tried again. */
  interrupted(): void;
  ended(reason: string): void;
}

const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 8000;

export function linkToComputer(listener: Listener): Link {
  const worker = new ComputerWorker();
  worker.onmessage = ({ data }: MessageEvent<string>) => listener.message(data);
  worker.onerror = () => listener.ended('The computer player could not run in this browser.');
  return { send: (text) => worker.postMessage(text), close: () => worker.terminate() };
}

/** Joins a table on the page's own server, and comes back to the same seat whenever the connection drops. */
export function linkToTable(id: string, listener: Listener): Link {
  const address = new URL(`${SOCKET_PATH}?table=${id}`, location.href);
  address.protocol = address.protocol.replace('http', 'ws');
  let token = tokenFor(id);
  let wait = FIRST_RETRY_MS;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let socket = connect();

  function connect(): WebSocket {
    const opened = new WebSocket(address, token ?? []);
    opened.onmessage = ({ data }: MessageEvent<string>) => {
      const message = decode(data);
      if (message?.command === 'TOKEN') keepSeat(id, (token = message.rest));
      wait = FIRST_RETRY_MS;
      listener.message(data);
    };
    opened.onclose = ({ code, reason }) => {
      if (code === CLOSED.normally || code === CLOSED.refused) return listener.ended(reason);
      listener.interrupted();
      timer = setTimeout(() => (socket = connect()), wait);
      wait = Math.min(wait * 2, LONGEST_RETRY_MS);
    };
    return opened;
  }

  return {
    send: (text) => void (socket.readyState === WebSocket.OPEN && socket.send(text)),
    close() {
      clearTimeout(timer);
      socket.onclose = socket.onmessage = null;
      socket.close();
    },
  };
}
